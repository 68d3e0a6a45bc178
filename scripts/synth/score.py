"""A loop of music that is written a part at a time. What rings past the end wraps to the start."""
import numpy as np

from .dsp import RATE, Dice, Signal, convolve, echoes, frames, noise
from .instruments import Instrument, pitch


class Score:
    def __init__(self, dice: Dice, tempo: float, beats_in_bar: int, bars: int) -> None:
        self.dice = dice
        self.beat = 60 / tempo
        self.bar = self.beat * beats_in_bar
        self.seconds = self.bar * bars
        self.ears = np.zeros((2, frames(self.seconds)))

    def add(self, signal: Signal, at: float, level: float, pan: float) -> None:
        """`at` is in seconds, and `pan` from -1 on the left to 1."""
        angle = (pan + 1) * np.pi / 4
        placed = np.outer([level * np.cos(angle), level * np.sin(angle)], signal)
        start = frames(at) % self.ears.shape[1]
        inside, beyond = np.hsplit(placed, [self.ears.shape[1] - start])
        self.ears[:, start:start + inside.shape[1]] += inside
        self.ears[:, :beyond.shape[1]] += beyond

    def note(self, instrument: Instrument, hertz: float, at: float, seconds: float, level: float,
             pan: float) -> None:
        """A little uneven in time and weight, as a player is."""
        self.add(instrument(hertz, seconds), at + self.dice.uniform(0, self.beat / 60),
                 level * self.dice.uniform(0.85, 1), pan)

    def melody(self, instrument: Instrument, bar: int, line: str, level: float, pan: float = 0,
               octave: int = 0) -> None:
        """`line` is NOTE:BEATS words, with - for a rest and | between bars, which must be full."""
        for number, words in enumerate(line.split("|"), bar):
            beats = 0.0
            for word in words.split():
                name, length = word.split(":")
                if name != "-":
                    self.note(instrument, pitch(name) * 2 ** octave,
                              number * self.bar + beats * self.beat, float(length) * self.beat,
                              level, pan)
                beats += float(length)
            if not np.isclose(beats * self.beat, self.bar):
                raise ValueError(f"the bar \"{words.strip()}\" has {beats} beats")

    def figure(self, instrument: Instrument, bar: int, chords: list[str], pattern: str,
               level: float, pan: float = 0, octave: int = 0) -> None:
        """A bar for each chord. `pattern` divides the bar: a digit picks a note, a dot rests."""
        step = self.bar / len(pattern)
        for number, chord in enumerate(chords, bar):
            for place, mark in enumerate(pattern):
                if mark != ".":
                    self.note(instrument, pitch(chord.split()[int(mark)]) * 2 ** octave,
                              number * self.bar + place * step, self.bar / 2,
                              level * (1 if place == 0 else 0.75), pan + 0.12 * (int(mark) - 2))

    def hold(self, instrument: Instrument, bar: int, chords: list[str], voices: str, level: float,
             octave: int = 0) -> None:
        """Sustains the notes of each chord that the digits of `voices` pick."""
        for number, chord in enumerate(chords, bar):
            for voice in map(int, voices):
                self.note(instrument, pitch(chord.split()[voice]) * 2 ** octave, number * self.bar,
                          self.bar, level, 0.2 * voice * (-1) ** voice)

    def air(self, low: float, high: float, level: float) -> None:
        """A draught that breathes at another rate in each ear."""
        turn = 2 * np.pi * np.arange(self.ears.shape[1]) / RATE / self.seconds
        for ear, breaths in zip(self.ears, (3, 4)):
            ear += level * noise(self.dice, self.seconds, low, high) * (
                1 + 0.5 * np.sin(turn * breaths))

    def sprinkle(self, signals: list[Signal], level: float) -> None:
        """Spreads them through the loop, each at a time and a place of its own."""
        for number, signal in enumerate(signals):
            at = (number + self.dice.uniform(0, 0.9)) * self.seconds / len(signals)
            self.add(signal, at, level * self.dice.uniform(0.4, 1), self.dice.uniform(-0.9, 0.9))

    def in_hall(self, seconds: float, wet: float) -> Signal:
        middle = self.ears.mean(axis=0)
        return np.array([ear + wet * convolve(middle, echoes(self.dice, seconds), len(middle))
                         for ear in self.ears])
