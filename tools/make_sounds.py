"""Synthesises every sound in assets/sounds. Each file's noise is seeded by its name."""

import argparse
import wave
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from zlib import crc32

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

Wave = NDArray[np.float64]

RATE = 32_000
# One effect, one sting and the music, all at their peaks and at full volume, just fit.
EFFECT_PEAK, STING_PEAK, MUSIC_PEAK = 0.4, 0.38, 0.2
BAR_SECONDS = 5
# In MIDI numbers. The music and the stings are all in D, so that they never clash.
CHORDS = (
    (38, 53, 57, 64),
    (34, 53, 57, 62),
    (43, 53, 58, 62),
    (33, 52, 55, 62),
    (38, 53, 57, 60),
    (41, 52, 57, 60),
    (43, 50, 58, 64),
    (33, 52, 55, 61),
)


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def pitch(note: float) -> float:
    return float(440 * 2 ** ((note - 69) / 12))


def faded(sound: Wave, rise: float, fall: float) -> Wave:
    t = np.arange(len(sound)) / RATE
    ramp = np.clip(np.minimum(t / rise, t[::-1] / fall), 0, 1)
    return np.asarray(sound * np.sin(ramp * np.pi / 2) ** 2)


def mix(parts: Iterable[tuple[float, Wave]]) -> Wave:
    """Each part starts at its time, in seconds."""
    placed = [(round(start * RATE), part) for start, part in parts]
    whole = np.zeros(max(start + len(part) for start, part in placed))
    for start, part in placed:
        whole[start : start + len(part)] += part
    return whole


def noise(chance: Generator, seconds: float, centre: float, octaves: float = 1) -> Wave:
    """A band around a frequency, with a power of one."""
    length = round(seconds * RATE)
    away = np.log2(np.maximum(np.fft.rfftfreq(length, 1 / RATE), 1) / centre) / octaves
    band = np.fft.irfft(np.fft.rfft(chance.normal(size=length)) * np.exp(-(away**2)), length)
    return np.asarray(band / band.std())


def dying(sound: Wave, decay: float) -> Wave:
    return faded(sound * np.exp(-np.arange(len(sound)) / RATE / decay), 0.0004, decay)


def ring(frequency: float, decay: float) -> Wave:
    return dying(np.sin(2 * np.pi * frequency * clock(6 * decay)), decay)


def knock(chance: Generator, modes: tuple[float, ...], decay: float) -> Wave:
    """A struck solid: its modes, of which the higher die sooner, and the noise of the contact."""
    detune = chance.uniform(0.93, 1.07)
    rings = [ring(mode * detune, decay / n**0.5) / n for n, mode in enumerate(modes, start=1)]
    contact = 0.4 * dying(noise(chance, 0.03, modes[-1]), 0.003)
    return mix((0, part) for part in (*rings, contact))


def chip(chance: Generator) -> Wave:
    bounces = ((0, 1), (chance.uniform(0.03, 0.045), 0.4), (0.07, 0.12))
    return mix((at, level * knock(chance, (2300, 3900, 5600), 0.009)) for at, level in bounces)


def chips(chance: Generator) -> Wave:
    return mix((n * 0.06 + chance.uniform(0, 0.025), chip(chance) * 0.85**n) for n in range(6))


def card_slide(chance: Generator) -> Wave:
    return faded(noise(chance, 0.2, chance.uniform(2200, 3000), 1.3), 0.06, 0.13)


def card_place(chance: Generator) -> Wave:
    slap = dying(noise(chance, 0.12, 1100, 1.8), 0.014)
    return mix([(0, 0.1 * card_slide(chance)), (0.08, slap), (0.08, 1.5 * ring(150, 0.025))])


def card_flip(chance: Generator) -> Wave:
    snap = dying(noise(chance, 0.06, 3400, 1.2), 0.007)
    return mix([(0, 0.2 * faded(noise(chance, 0.1, 1600), 0.07, 0.03)), (0.085, snap)])


def shuffle(chance: Generator) -> Wave:
    ticks = (dying(noise(chance, 0.03, 2600), 0.004) * chance.uniform(0.4, 1) for _ in range(28))
    riffle = [(0.55 * (n / 28) ** 0.8, tick) for n, tick in enumerate(ticks)]
    return mix([*riffle, (0.58, 0.7 * card_place(chance))])


def card_burn(chance: Generator) -> Wave:
    sparks = [
        (chance.uniform(0.1, 0.9), dying(noise(chance, 0.02, 3000), 0.002)) for _ in range(24)
    ]
    return mix([(0, 0.5 * faded(noise(chance, 1.1, 450, 1.6), 0.2, 0.8)), *sparks])


def vibraphone(note: float, decay: float = 0.35) -> Wave:
    partials = ((1, 1), (4, 0.22), (10, 0.03))
    bar = mix((0, level * ring(pitch(note) * n, decay / n**0.6)) for n, level in partials)
    return faded(bar, 0.003, 0.05)


def chime(_chance: Generator) -> Wave:
    """Two notes like a doorbell's, for people who cannot see the screen."""
    return mix([(0, vibraphone(86, 0.2)), (0.22, vibraphone(81, 0.25))])


def pluck(note: float, decay: float = 0.3) -> Wave:
    string = mix((0, ring(pitch(note) * n, decay / n**0.7) / n**1.2) for n in range(1, 8))
    return faded(string, 0.006, 0.05)


def horn(note: float, seconds: float, sag: float = 0) -> Wave:
    """It brightens as it swells, and may sag by some semitones."""
    t = clock(seconds)
    bend = 0.07 * np.sin(2 * np.pi * 5.2 * t) * np.minimum(t * 2, 1) - sag * (t / seconds) ** 2
    phase = 2 * np.pi * np.cumsum(pitch(note) * 2 ** (bend / 12)) / RATE
    swell = faded(np.ones(len(t)), 0.04, seconds * 0.5)
    return mix((0, np.sin(n * phase) * swell ** (1 + n / 3) / n**1.3) for n in range(1, 11))


def pad(note: float, seconds: float) -> Wave:
    phase = 2 * np.pi * pitch(note) * clock(seconds)
    voices = ((0.999, 1), (1.0015, 0.6), (2.001, 0.25), (2.998, 0.08))
    return faded(mix((0, level * np.sin(phase * ratio)) for ratio, level in voices), 2, 2)


def in_a_hall(chance: Generator, sound: Wave, decay: float = 0.2) -> Wave:
    echoes = dying(noise(chance, 5 * decay, 900, 2.2), decay)
    length = len(sound) + len(echoes)
    size = 1 << length.bit_length()
    wet = np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(echoes, size))[:length]
    return mix([(0, sound), (0.02, wet * 0.12 / np.linalg.norm(echoes))])


def takeover(_chance: Generator) -> Wave:
    notes = [(0.09 * n, vibraphone(note, 0.22)) for n, note in enumerate((62, 69, 74))]
    return mix([(0, pluck(50, 0.2)), *notes])


def loss(_chance: Generator) -> Wave:
    return mix([(0, horn(53, 0.26)), (0.24, horn(50, 0.7, sag=1)), (0.24, pluck(38, 0.2))])


def disaster(chance: Generator) -> Wave:
    rumble = faded(noise(chance, 1.8, 110, 1.4), 0.02, 1.5)
    crash = dying(noise(chance, 1.2, 1400, 2), 0.2)
    blare = [(0.05, 0.6 * horn(note, 1.3, sag=0.5)) for note in (38, 50, 56)]
    return mix([(0, 0.6 * rumble), (0, 0.4 * crash), (0, 1.5 * ring(58, 0.25)), *blare])


def drumroll(chance: Generator) -> Wave:
    beats = (dying(noise(chance, 0.12, 1500, 1.6), 0.025) for _ in range(34))
    snare = [(0.045 * n, beat * (0.25 + n / 45)) for n, beat in enumerate(beats)]
    return mix([(0, 2 * pluck(38)), *snare])


def wonder(_chance: Generator) -> Wave:
    run = [
        (0.055 * n, vibraphone(note, 0.2)) for n, note in enumerate((62, 66, 69, 74, 78, 81, 86))
    ]
    return mix([*run, *((0.36, 0.6 * horn(note, 0.9)) for note in (57, 62, 66))])


def coup(_chance: Generator) -> Wave:
    return mix(
        [(0, horn(50, 0.16)), (0.15, horn(57, 0.16)), (0.3, horn(62, 0.6)), (0.3, pluck(38))]
    )


def thwart(_chance: Generator) -> Wave:
    stabs = ((0, 0.14, (50, 57, 62)), (0.2, 0.9, (46, 53, 62)))
    chords = [(at, horn(note, length)) for at, length, notes in stabs for note in notes]
    return mix([*chords, (0.2, 2 * ring(58, 0.2))])


def sigh(_chance: Generator) -> Wave:
    return mix([(0, vibraphone(70, 0.14)), (0.2, vibraphone(69, 0.25))])


def blunder(_chance: Generator) -> Wave:
    return mix([(0, horn(45, 0.2, sag=1)), (0.24, horn(44, 0.6, sag=4))])


def win(_chance: Generator) -> Wave:
    call = [(0.16 * n, horn(note, 0.19)) for n, note in enumerate((57, 62, 65))]
    chord = [(0.5, 0.55 * horn(note, 1.9)) for note in (50, 57, 66, 69)]
    bells = [(0.5 + 0.1 * n, 0.5 * vibraphone(note)) for n, note in enumerate((74, 78, 81, 86))]
    return mix([*call, *chord, *bells, (0.5, pluck(38))])


def defeat(_chance: Generator) -> Wave:
    steps = [(0.42 * n, horn(note, 0.44)) for n, note in enumerate((53, 52, 51))]
    return mix([*steps, (1.26, horn(50, 1.5, sag=0.8)), (1.26, 0.8 * pluck(38))])


def bed(chance: Generator) -> Wave:
    """Slow chords over a tiptoeing bass. What rings past the end is heard at the start."""
    beat, parts = BAR_SECONDS / 8, list[tuple[float, Wave]]()
    for bar, (root, *upper) in enumerate(CHORDS):
        start = bar * BAR_SECONDS
        parts += [(start, 0.16 * pad(note, BAR_SECONDS + 2)) for note in upper]
        for step, leap, level in ((0, 0, 0.7), (3, 7, 0.4), (4, 12, 0.45), (7, 7, 0.3)):
            parts.append((start + (step + 1) * beat, level * pluck(root + leap, 0.4)))
        for step in chance.choice(8, size=2 + bar % 2, replace=False):
            note = float(chance.choice(upper)) + 12
            parts.append((start + (int(step) + 1) * beat, 0.2 * vibraphone(note, 0.7)))
    whole, length = in_a_hall(chance, mix(parts), 0.5), len(CHORDS) * BAR_SECONDS * RATE
    return mix([(0, whole[:length]), (0, whole[length:])])


# Each with its number of takes, and its peak as a share of the group's.
EFFECTS: dict[str, tuple[Callable[[Generator], Wave], int, float]] = {
    "card-slide": (card_slide, 3, 0.28),
    "card-place": (card_place, 3, 0.9),
    "card-flip": (card_flip, 2, 0.8),
    "card-burn": (card_burn, 1, 0.65),
    "shuffle": (shuffle, 1, 0.8),
    "chip": (chip, 3, 0.7),
    "chips": (chips, 3, 0.7),
    "chime": (chime, 1, 0.9),
    "token": (lambda chance: knock(chance, (950, 2100, 3300), 0.016), 3, 0.7),
    "die-die": (lambda chance: knock(chance, (2900, 4400, 6700), 0.007), 3, 1),
    "die-wall": (lambda chance: knock(chance, (420, 980, 2400), 0.018), 3, 1),
    "die-felt": (lambda chance: knock(chance, (260, 700, 1500), 0.011), 3, 0.6),
}
STINGS = (
    (takeover, 0.7),
    (loss, 0.95),
    (disaster, 1),
    (win, 1),
    (defeat, 1),
    (drumroll, 0.6),
    (wonder, 0.9),
    (coup, 0.8),
    (thwart, 0.95),
    (sigh, 0.5),
    (blunder, 0.7),
)


def _chance(name: str) -> Generator:
    return np.random.default_rng(crc32(name.encode()))


def _scaled(sound: Wave, peak: float) -> Wave:
    return np.asarray(sound * peak / np.abs(sound).max())


def sounds() -> Iterator[tuple[str, Wave]]:
    for name, (make, takes, share) in EFFECTS.items():
        for path in (f"effects/{name}-{take + 1}" for take in range(takes)):
            yield path, _scaled(faded(make(_chance(path)), 0.0004, 0.005), EFFECT_PEAK * share)
    for sting, level in STINGS:
        path = f"stings/{sting.__name__}-1"
        chance = _chance(path)
        played = faded(in_a_hall(chance, sting(chance)), 0.002, 0.2)
        yield path, _scaled(played, STING_PEAK * level)
    yield "music/bed", _scaled(bed(_chance("bed")), MUSIC_PEAK)


def write(path: Path, sound: Wave) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, len(sound), "NONE", ""))
        file.writeframes(np.round(sound * np.iinfo(np.int16).max).astype(np.int16).tobytes())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="assets/sounds, for the game's own")
    folder = parser.parse_args().folder
    for name, sound in sounds():
        write(folder / f"{name}.wav", sound)


if __name__ == "__main__":
    main()
