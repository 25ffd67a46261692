"""Every card's face says what it does, legibly, at the sizes at which cards lie on the table."""

import pytest

from game.content import packs
from game.presentation.portraits import classic, inwo
from game.ui import faces, gist_band, lettering
from game.ui.theme import Style
from scenes.card_search import shipped

SMALLEST_LETTERS = 9


@pytest.mark.slow
@pytest.mark.usefixtures("driver")
@pytest.mark.parametrize("solo", [False, True])
@pytest.mark.parametrize("name", ["second", "deluxe", "inwo", "inwo2"])
def test_every_card_with_an_effect_has_words_that_fit(name, solo):
    pack, game = shipped(name).pack, inwo if name.startswith("inwo") else classic
    for key, card in pack.cards.items():
        face = game.portrait(pack, key, solo=solo).face
        acts = card.kind != "group" or card.abilities or getattr(card, "plays", ())
        assert bool(face.gists) == bool(acts), key
        for width in (100, 135, 170) if acts else ():
            unit = width / faces.CARD.width
            band = faces.band_on(face, unit)
            lines, size, more = gist_band.setting(face.gists, band, unit)
            assert size >= SMALLEST_LETTERS, key
            assert len(lines) * size <= band.height, key
            assert ("".join("".join(lines).split()), more) in unspaced(face.gists), key
            drawn = lettering.snug(lines, Style("label", size), band.width)
            assert max(line.width for line in drawn) <= band.width, key


def unspaced(gists):
    return [("".join(words.split()), more) for words, more in gists]


@pytest.mark.usefixtures("driver")
def test_a_shrinking_face_drops_the_lesser_effect_and_says_so():
    face = inwo.portrait(packs.load("inwo"), "Federal Reserve").face

    def words_at(width):
        unit = width / faces.CARD.width
        lines, _, more = gist_band.setting(face.gists, faces.band_on(face, unit), unit)
        return " ".join(lines), more

    assert words_at(300) == ("+6 vs Bank, +2 vs Nation/Corporate", False)
    assert words_at(100) == ("+6 vs Bank", True)


def test_a_group_whose_abilities_are_off_does_not_promise_them():
    pack = packs.load("inwo")
    now = pack.cards["Canada"].figures._replace(silenced=True)
    assert inwo.portrait(pack, "Canada", now=now).face.gists == (("Abilities off", False),)


def test_every_badge_and_icon_on_a_face_has_its_name_in_the_key():
    shown = inwo.portrait(packs.load("inwo"), "Finland")
    named = {sign.picture: sign.trait for sign in shown.signs if sign.trait in shown.traits}
    pictures = [f"glyphs/{glyph}" for glyph, _ in shown.face.badges]
    pictures += [picture for picture, _ in shown.face.symbols]
    traits = {"Liberal", "Government", "Place", "Computer", "Coastal", "Nation"}
    assert {named[picture] for picture in pictures} == traits


@pytest.mark.parametrize(
    ("name", "caption", "mark"),
    [
        ("Brushfire War", "Zap", "dagger"),
        ("Junk Bonds", "Freeze", "dagger"),
        ("Time Control", "", "saucer"),
        ("Hoax", "", ""),
    ],
)
def test_a_plot_shows_its_sort_and_its_set(name, caption, mark):
    face = inwo.portrait(packs.load("inwo"), name).face
    assert (face.caption, face.mark) == (caption, mark)
