from game.content import glossary, packs, text
from game.presentation.portraits.by_game import portrait
from scenes.help import show_help
from scenes.lessons.puzzle import begin_puzzle
from scenes.zoom import ZoomScene


def test_the_longest_term_wins_and_each_is_marked_once():
    found = glossary.find("Global Power is not Power, nor Powerful, and Power is.")
    assert [(entry.name, start, end) for entry, start, end in found] == [
        ("Global Power", 0, 12),
        ("Power", 20, 25),
    ]


def test_no_word_calls_up_two_terms():
    forms = [form for entry in glossary.entries() for form in entry.forms]
    assert len(forms) == len(set(forms))


def test_every_alignment_and_attribute_is_a_term():
    inwo = packs.load("inwo")
    words = {name for card in inwo.cards.values() for name in card.attributes}
    words |= {name for pack in ("second", "deluxe", "inwo") for name in packs.load(pack).alignments}
    assert {word for word in words if not list(glossary.find(word))} == set()


def test_every_row_that_an_attack_can_have_is_explained():
    topics = ("rules", "solitaire", "classic", "inwo")
    keys = [key for topic in topics for key in text._phrases(topic) if "rules.term." in key]
    reasons = {key.rpartition(".")[2] for key in keys}
    assert "closeness" in reasons
    assert {reason for reason in reasons if not text.has(f"glossary.row.{reason}")} == set()


def test_a_click_on_a_term_in_the_zoom_explains_it_and_leaves_the_zoom_open(driver):
    driver.app.show_title()
    driver.app.stage.push(ZoomScene(driver.app.stage, portrait(packs.load("second"), "Texas")))
    driver.settle()
    driver.click(next(spot.key for spot in driver.spots.all if "term:Violent" in spot.key))
    assert "opposite of Peaceful" in driver.spots.hot.tip


def test_a_term_of_an_attack_explains_itself(driver):
    begin_puzzle(driver.app, "aid")
    driver.settle(5)
    for key in ("close", "card:Texas", "card:The Mafia"):
        driver.click(key)
    reasons = [term.reason for term in driver.scene.animator.duel.sheet.terms]
    driver.click(f"sheet.{reasons.index('shared')}")
    assert "+4 to control" in driver.spots.hot.tip


def test_the_glossary_can_be_paged_to_its_last_term(driver):
    driver.app.show_title()
    show_help(driver.app.stage, "glossary")
    driver.settle()
    while driver.spots.find("sheet.right").action:
        driver.click("sheet.right")
    # The last entry but one is Weird, the opposite of Straight.
    assert any("term:Straight" in spot.key for spot in driver.spots.all)
