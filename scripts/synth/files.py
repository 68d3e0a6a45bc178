"""Ogg Vorbis files, and the measurements that stand guard over them."""
import subprocess
from pathlib import Path

import numpy as np

from .dsp import RATE, Signal, gain, loudness, padded, rms

QUALITY = 2
FULL_SCALE = 32767


def write(path: Path, signal: Signal) -> None:
    """The stream's serial number is fixed, so that the same signal gives the same file."""
    ears = np.atleast_2d(signal)
    subprocess.run(["oggenc", "--quiet", "--raw", f"--raw-chan={len(ears)}", f"--raw-rate={RATE}",
                    f"--quality={QUALITY}", "--serial=1", f"--output={path}", "-"],
                   input=np.round(ears.T * FULL_SCALE).astype("<i2").tobytes(), check=True)


def read(path: Path, channels: int) -> Signal:
    raw = subprocess.check_output(["oggdec", "--quiet", "--raw", "--output=-", str(path)])
    return np.asarray(np.frombuffer(raw, "<i2").reshape(-1, channels).T / FULL_SCALE)


def decibels(level: float) -> float:
    return float(20 * np.log10(level))


def treble_share(signal: Signal) -> float:
    """Of the energy, above 5 kHz."""
    power = np.abs(np.fft.rfft(padded(signal[0]))) ** 2
    return float(power[np.linspace(0, RATE / 2, len(power)) > 5000].sum() / power.sum())


def describe(signal: Signal) -> str:
    return (f"{signal.shape[-1] / RATE:5.1f} s  peak {decibels(np.abs(signal).max()):5.1f} dB  "
            f"loudest {decibels(loudness(signal[0])):5.1f} dB  "
            f"mean {decibels(rms(signal)):5.1f} dB  treble {treble_share(signal):5.1%}")


def clicks_when_looped(signal: Signal) -> bool:
    """Whether the step across the seam stands out from the steps beside it."""
    reach = 500
    steps = np.abs(np.diff(np.hstack([signal[:, -reach:], signal[:, :reach]])))
    return bool(steps[:, reach - 1].max() > 1.5 * np.delete(steps, reach - 1, axis=1).max())


def faults(signal: Signal, loops: bool) -> list[str]:
    found = {
        "it has under 3 dB of headroom": np.abs(signal).max() > gain(-3),
        "it has a DC offset": np.abs(signal.mean(axis=1)).max() > gain(-54),
        "it is shrill": treble_share(signal) > 0.1,
        "it clicks where it loops": loops and clicks_when_looped(signal),
        "it clicks at an end": not loops and np.abs(signal[:, [0, -1]]).max() > gain(-46),
    }
    return [fault for fault, present in found.items() if present]
