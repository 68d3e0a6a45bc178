"""How a function that makes a raw signal becomes a finished file."""
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from .dsp import RATE, Dice, Signal, after, band, fade, frames, gain, hall, loudness, rms

CEILING = gain(-5)
PITCH_OF_TAKE = (1.0, 0.93, 1.07, 0.87)


@dataclass(frozen=True)
class Recipe:
    render: Callable[[Dice, int], Signal]
    takes: int = 1
    loops: bool = False


def at_level(signal: Signal, scale: float) -> Signal:
    """Rounds off the few peaks that would pass the ceiling."""
    return np.asarray(CEILING * np.tanh(signal * scale / CEILING))


def effect(make: Callable[[Dice], Signal], level: float, takes: int = 1,
           room: float = 0.7) -> Recipe:
    """`level` is in decibels, of its loudest tenth of a second; `room` is its echo in seconds."""
    def render(dice: Dice, take: int) -> Signal:
        dry = make(dice)
        steps = np.arange(len(dry))
        pitched = np.interp(np.arange(0, len(dry), PITCH_OF_TAKE[take - 1]), steps, dry)
        # The silence in front takes the encoder's pre-echo, which would otherwise click.
        wet = band(hall(dice, after(0.006, pitched), room), 35, 12000)
        wet = wet[:len(pitched) + frames(room)]
        wet = at_level(wet, gain(level) / loudness(wet))
        end = np.flatnonzero(np.abs(wet) > gain(-62))[-1]
        return fade(wet[:end], 0.005, end / RATE / 8)
    return Recipe(render, takes)


def loop(make: Callable[[Dice], Signal], level: float) -> Recipe:
    """`level` is in decibels, of the whole."""
    def render(dice: Dice, _take: int) -> Signal:
        signal = band(make(dice), 35, 9000)
        return at_level(signal, gain(level) / rms(signal))
    return Recipe(render, loops=True)
