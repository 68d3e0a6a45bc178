"""Oscillators, envelopes, filters and reverb. A signal is mono, or has a row for each ear."""
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

RATE = 44100
Signal = NDArray[np.float64]
Dice = np.random.Generator


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    return np.arange(frames(seconds), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def rms(signal: Signal) -> float:
    return float(np.sqrt(np.mean(signal ** 2)))


def glide(seconds: float, *points: float) -> Signal:
    """Passes through evenly spaced positive values by equal ratios."""
    stops = np.linspace(0, seconds, len(points))
    return np.asarray(np.exp(np.interp(clock(seconds), stops, np.log(points))))


def sine(hertz: Signal) -> Signal:
    return np.asarray(np.sin(2 * np.pi * np.cumsum(hertz) / RATE))


def harmonics(hertz: Signal, levels: Sequence[float]) -> Signal:
    """Read from one stored cycle, which is far quicker than a sine for each harmonic."""
    phase = np.linspace(0, 2 * np.pi, 8192, endpoint=False)
    cycle = np.sin(np.outer(phase, np.arange(1, len(levels) + 1))) @ np.array(levels)
    return np.asarray(cycle[(np.cumsum(hertz) * len(cycle) / RATE).astype(int) % len(cycle)])


def fade(signal: Signal, attack: float, release: float) -> Signal:
    faded = signal.copy()
    for view, seconds in ((faded, attack), (faded[::-1], release)):
        ramp = np.sin(np.linspace(0, np.pi / 2, frames(seconds))[:len(view)]) ** 2
        view[:len(ramp)] *= ramp
    return faded


def decay(signal: Signal, attack: float = 0.002) -> Signal:
    """Dies away over its whole length, as something struck does."""
    length = signal.shape[-1]
    return fade(signal * np.exp(-5.5 * np.arange(length) / length), attack, length / RATE / 5)


def swell(signal: Signal, peak: float) -> Signal:
    """Rises until that share of its length, then falls."""
    seconds = signal.shape[-1] / RATE
    return fade(signal, seconds * peak, seconds * (1 - peak))


def padded(signal: Signal, spare: int = 0) -> Signal:
    """With silence after it, up to a power of two, at which Fourier transforms are quick."""
    return np.pad(signal, (0, (1 << (len(signal) + spare).bit_length()) - len(signal)))


def band(signal: Signal, low: float, high: float) -> Signal:
    """Keeps what lies between two frequencies. The signal is taken to repeat, so loops survive."""
    length = signal.shape[-1]
    hertz = np.fft.rfftfreq(length, 1 / RATE) + 1e-6
    response = ((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 4)) ** -0.5
    return np.asarray(np.fft.irfft(np.fft.rfft(signal) * response, length))


def noise(dice: Dice, seconds: float, low: float, high: float) -> Signal:
    hiss = band(dice.standard_normal(frames(seconds)), low, high)
    return hiss * (0.4 / rms(hiss))


def wind(dice: Dice, seconds: float, *hertz: float) -> Signal:
    """A band of noise whose middle glides."""
    middle = glide(seconds, *hertz)
    width = float(middle.mean()) * 0.4
    return noise(dice, seconds, width / 20, width) * sine(middle) * 1.4


def mix(*parts: Signal) -> Signal:
    total = np.zeros(max(len(part) for part in parts))
    for part in parts:
        total[:len(part)] += part
    return total


def after(seconds: float, signal: Signal) -> Signal:
    return np.concatenate([np.zeros(frames(seconds)), signal])


def modes(hertz: float, seconds: float, partials: Sequence[tuple[float, float, float]]) -> Signal:
    """A struck body. Each partial is a ratio of pitch, a level and a share of the length."""
    return mix(*(level * decay(np.sin(2 * np.pi * hertz * ratio * clock(seconds * share)))
                 for ratio, level, share in partials if hertz * ratio < 12000))


def echoes(dice: Dice, seconds: float) -> Signal:
    """A stone hall's answer to a click, of unit energy. The highs die first."""
    tail = after(0.02, mix(decay(noise(dice, seconds, 120, 900), 0.03),
                           0.9 * decay(noise(dice, seconds * 0.7, 900, 2800), 0.02),
                           0.6 * decay(noise(dice, seconds * 0.35, 2800, 6500), 0.01)))
    return np.asarray(tail / np.sqrt(np.sum(tail ** 2)))


def convolve(signal: Signal, response: Signal, length: int) -> Signal:
    """What would run past `length` wraps round to the start."""
    spectrum = np.fft.rfft(signal, length) * np.fft.rfft(response, length)
    return np.asarray(np.fft.irfft(spectrum, length))


def hall(dice: Dice, signal: Signal, seconds: float = 0.7, wet: float = 0.18) -> Signal:
    response = echoes(dice, seconds)
    dry = padded(signal, len(response))
    return dry + wet * convolve(dry, response, len(dry))


def loudness(signal: Signal) -> float:
    """The RMS of a mono signal's loudest tenth of a second, with bass counting for less."""
    window = frames(0.1)
    energy = np.cumsum(band(padded(signal, window), 100, 20000) ** 2)
    return float(np.sqrt(np.max(energy[window:] - energy[:-window]) / window))
