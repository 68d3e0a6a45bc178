"""Each plays one note: a pitch in hertz, held for some seconds, and then its ring."""
from collections.abc import Callable
from functools import cache

import numpy as np

from .dsp import Signal, after, clock, decay, fade, glide, harmonics, mix, modes, sine

Instrument = Callable[[float, float], Signal]
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def pitch(note: str) -> float:
    """Of a name such as A4, Bb2 or F#5."""
    semitone = SEMITONES[note[0]] + note.count("#") - note.count("b") + 12 * int(note[-1])
    return float(440 * 2 ** ((semitone - 57) / 12))


@cache
def piano(hertz: float, seconds: float) -> Signal:
    """Felted: two stiff strings, a little apart, whose upper partials die quickly."""
    ring = min(9.0, 6.5 * (260 / hertz) ** 0.5)
    partials = [(n * (1 + 0.0003 * n * n) ** 0.5, n ** -1.1 * float(np.exp(-hertz * n / 2600)),
                 n ** -0.55) for n in range(1, 11)]
    strings = mix(modes(hertz * 0.9994, ring, partials), 0.6 * modes(hertz * 1.001, ring, partials))
    return 0.7 * fade(strings[:len(clock(seconds + 1.6))], 0.006, 1.2)


@cache
def harp(hertz: float, _seconds: float) -> Signal:
    partials = [(n, abs(float(np.sin(n * 0.9))) / n ** 1.5, n ** -0.8) for n in range(1, 9)]
    return fade(modes(hertz, 3.4 * (260 / hertz) ** 0.4, partials), 0.004, 0.1)


@cache
def celesta(hertz: float, _seconds: float) -> Signal:
    return modes(hertz, 3, [(1, 0.9, 1), (2, 0.12, 0.5), (4, 0.14, 0.18), (6.27, 0.03, 0.06)])


@cache
def bell(hertz: float, seconds: float) -> Signal:
    """A church bell's hum, prime, minor third, fifth and nominal, each beating slowly."""
    partials = [(0.5, 0.35, 1), (1, 0.5, 0.8), (1.19, 0.35, 0.6), (1.5, 0.15, 0.45), (2, 0.45, 0.5),
                (2.51, 0.14, 0.25), (3.01, 0.16, 0.22), (4.1, 0.1, 0.14), (5.43, 0.05, 0.08)]
    return 0.7 * mix(modes(hertz, seconds, partials), 0.4 * modes(hertz + 0.7, seconds, partials))


def section(hertz: float, seconds: float, levels: list[float]) -> Signal:
    """Three players, each with a tuning and a vibrato of its own."""
    time = clock(seconds)
    players = [(-0.0035, 4.7, 0.3), (0.0, 5.3, 0.5), (0.003, 5.9, 0.3)]
    return mix(*(share * harmonics(hertz * (1 + off + 0.003 * np.sin(2 * np.pi * rate * time)),
                                   levels) for off, rate, share in players))


def bowed(hertz: float, brightness: float) -> list[float]:
    return [1 / n / (1 + (hertz * n / brightness) ** 2) for n in range(1, int(7000 / hertz) + 1)]


@cache
def strings(hertz: float, seconds: float) -> Signal:
    return fade(section(hertz, seconds + 1.2, bowed(hertz, 1300)), min(1.1, seconds / 2), 1.5)


@cache
def spiccato(hertz: float, _seconds: float) -> Signal:
    return 1.6 * decay(section(hertz, 0.5, bowed(hertz, 2000)), 0.012)


@cache
def horn(hertz: float, seconds: float) -> Signal:
    return fade(section(hertz, seconds + 0.15, bowed(hertz, 2200)), 0.06, 0.25)


@cache
def choir(hertz: float, seconds: float) -> Signal:
    """On a vowel between oh and ah."""
    formants = [(480, 220, 1.0), (900, 200, 0.55), (2600, 350, 0.12)]
    levels = [sum(level / (1 + ((hertz * n - middle) / width) ** 2)
                  for middle, width, level in formants) / n ** 0.6
              for n in range(1, int(4000 / hertz) + 1)]
    return fade(section(hertz, seconds + 1, levels), min(0.8, seconds / 2), 1.3)


@cache
def drum(hertz: float, _seconds: float) -> Signal:
    skin = modes(hertz, 0.7, [(1.5, 0.5, 0.9), (1.98, 0.4, 0.6), (2.44, 0.3, 0.4), (3.9, 0.2, 0.15),
                              (7.3, 0.15, 0.06), (13.1, 0.1, 0.03)])
    return mix(decay(sine(glide(0.6, hertz * 1.7, *[hertz] * 8))), skin)


def run(instrument: Instrument, notes: str, gap: float) -> Signal:
    """Notes one after another, `gap` seconds apart."""
    return mix(*(after(i * gap, instrument(pitch(note), 1.5))
                 for i, note in enumerate(notes.split())))
