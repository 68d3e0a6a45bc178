"""The music. Every piece is built on one theme: a leap of a fifth that sinks back by steps, as a
flame flares and gutters. A chord is five notes from the bass up."""
from .dsp import Dice, Signal, glide, sine, swell
from .foley import crack, drip, flutter
from .instruments import bell, celesta, choir, drum, harp, horn, piano, spiccato, strings
from .recipe import loop
from .score import Score

D_MINOR, D_MAJOR = "D2 A2 F3 A3 D4", "D2 A2 F#3 A3 D4"
G_MINOR, G_MAJOR = "G2 D3 G3 Bb3 D4", "G2 D3 G3 B3 D4"
A_MINOR, A_MAJOR, A_SUSPENDED = "A2 E3 A3 C4 E4", "A2 E3 A3 C#4 E4", "A2 E3 A3 D4 E4"
B_FLAT, B_MINOR = "Bb1 F2 F3 Bb3 D4", "B1 F#2 F#3 B3 D4"
C_MAJOR, F_MAJOR, E_FLAT = "C2 G2 G3 C4 E4", "F2 C3 F3 A3 C4", "Eb2 Bb2 G3 Bb3 Eb4"
E_MINOR, F_SHARP_MINOR = "E2 B2 G3 B3 E4", "F#2 C#3 F#3 A3 C#4"

THEME = ("D5:1 A5:2 G5:1 | F5:1.5 E5:0.5 D5:2 | C5:1 F5:2 G5:1 | E5:4 |"
         "D5:1 Bb5:2 A5:1 | G5:1.5 F5:0.5 D5:2 | E5:1 D5:2 E5:1 | C#5:3 -:1")
UNDER_THEME = [D_MINOR, B_FLAT, F_MAJOR, C_MAJOR, G_MINOR, B_FLAT, A_SUSPENDED, A_MAJOR]
ANSWER = ("F5:2 D5:1 F5:1 | A5:3 G5:0.5 F5:0.5 | G5:2 Bb5:1 A5:0.5 G5:0.5 | A5:4 |"
          "D6:2 C6:1 Bb5:1 | A5:1 G5:2 D5:1 | E5:3 D5:1 | E5:2 A4:2")
UNDER_ANSWER = [B_FLAT, F_MAJOR, G_MINOR, D_MINOR, B_FLAT, G_MINOR, A_SUSPENDED, A_MAJOR]


def title(dice: Dice) -> Signal:
    """The theme alone on the piano; the strings come in for its answer."""
    score = Score(dice, 72, 4, 16)
    score.melody(piano, 0, THEME + "|" + ANSWER, 1, 0.1)
    score.figure(piano, 0, UNDER_THEME, "012.4...", 0.42)
    score.figure(piano, 8, UNDER_ANSWER, "01234.3.", 0.42)
    score.hold(strings, 4, UNDER_THEME[4:], "13", 0.06)
    score.hold(strings, 8, UNDER_ANSWER, "0234", 0.1)
    score.melody(strings, 8, ANSWER, 0.2, -0.3, octave=-1)
    score.air(90, 450, 0.02)
    return score.in_hall(4.5, 0.26)


def nave(dice: Dice) -> Signal:
    """The theme in pieces, with long rests, over dripping water."""
    score = Score(dice, 56, 4, 16)
    chords = [D_MINOR, D_MINOR, B_FLAT, B_FLAT, F_MAJOR, C_MAJOR, G_MINOR, A_MINOR]
    score.figure(piano, 0, chords, "01.3..4.", 0.4)
    score.figure(piano, 8, UNDER_THEME, "0.1.23..", 0.38)
    score.melody(piano, 0, "-:4 | D5:1 A5:2 G5:1 | F5:1.5 E5:0.5 D5:2 | -:4 | -:1 C5:1 F5:1 G5:1 |"
                 "E5:4 | -:2 D5:1 Bb4:1 | A4:4", 0.8, 0.15)
    score.melody(celesta, 3, "-:1 F5:0.5 E5:0.5 D5:2", 0.16, -0.6)
    score.melody(strings, 8, THEME, 0.26, -0.25, octave=-1)
    score.melody(celesta, 9, "-:2 A5:1 F5:1 | -:4 | -:1 G5:1 C6:1 G5:1 | -:4 | -:2 F5:1 Bb5:1 |"
                 "A5:4", 0.2, 0.5)
    score.hold(strings, 0, chords + UNDER_THEME, "12", 0.065)
    score.sprinkle([drip(dice.uniform(600, 1300)) for _ in range(34)], 0.3)
    score.air(80, 500, 0.035)
    return score.in_hall(6, 0.32)


def cricket(dice: Dice) -> Signal:
    hertz = dice.uniform(3000, 4000)
    trill = flutter(flutter(sine(glide(dice.uniform(0.6, 1.6), hertz, hertz * 0.98)), 31, 29), 4, 4)
    return swell(trill, 0.4)


def cloister(dice: Dice) -> Signal:
    """The theme as a slow waltz for harp, with the raised sixth of the Dorian mode."""
    score = Score(dice, 80, 3, 24)
    verse = [D_MINOR, G_MAJOR, D_MINOR, C_MAJOR, F_MAJOR, G_MAJOR, A_MINOR, A_MINOR]
    middle = [F_MAJOR, C_MAJOR, G_MAJOR, D_MINOR, F_MAJOR, E_MINOR, G_MAJOR, A_SUSPENDED]
    tune = ("D5:1 A5:2 | G5:2 B5:1 | F5:1.5 E5:0.5 D5:1 | E5:3 | C5:1 F5:1 A5:1 | B5:2 G5:1 |"
            "A5:1.5 G5:0.5 E5:1 | E5:3")
    score.figure(harp, 0, verse + middle + verse, "012343", 0.5, -0.2)
    score.melody(celesta, 0, tune, 0.42, 0.3)
    score.melody(strings, 8, "A4:2 C5:1 | G4:2 E4:1 | D4:1 G4:1 B4:1 | A4:3 | C5:2 A4:1 |"
                 "B4:2 G4:1 | D5:2 B4:1 | A4:3", 0.27, 0.25)
    score.figure(harp, 8, middle, "...4.3", 0.22, 0.4, octave=1)
    score.melody(piano, 16, tune, 0.7, 0.2)
    score.melody(strings, 16, "F4:3 | D4:3 | A4:3 | G4:3 | A4:3 | G4:3 | E4:3 | C4:3", 0.15, -0.4)
    score.hold(strings, 8, middle + verse, "02", 0.06)
    score.sprinkle([cricket(dice) for _ in range(22)], 0.05)
    score.air(300, 1600, 0.012)
    return score.in_hall(4, 0.26)


def crypt(dice: Dice) -> Signal:
    """The theme with a flattened second, sung low between far bells."""
    score = Score(dice, 48, 4, 12)
    chords = [D_MINOR, D_MINOR, E_FLAT, D_MINOR, G_MINOR, E_FLAT,
              D_MINOR, B_FLAT, G_MINOR, E_FLAT, A_SUSPENDED, A_MAJOR]
    score.hold(strings, 0, chords, "01", 0.13)
    score.hold(choir, 4, chords[4:], "23", 0.1)
    score.figure(piano, 0, chords, "0....1..", 0.4)
    score.melody(choir, 1, "D4:1 A4:3 | G4:2 F4:1 Eb4:1 | D4:4", 0.24, 0.2)
    score.melody(piano, 5, "-:2 G4:1 Bb4:1 | D5:1 A5:2 G5:1 | F5:1.5 Eb5:0.5 D5:2 |"
                 "-:1 Bb4:1 D5:1 G5:1 | Eb5:4 | D5:2 E5:2 | C#5:4", 0.6, 0.15)
    score.melody(bell, 0, "D3:4 | -:4 | -:4 | D3:4 | G3:4 | -:4 | D3:4 | -:4 | G3:4", 0.5, -0.5)
    score.melody(bell, 1, "-:2 D4:2 | -:4 | -:2 A4:2 | -:2 G4:2", 0.16, 0.7)
    score.air(45, 240, 0.06)
    return score.in_hall(7, 0.36)


def percussion(score: Score, bars: int, pattern: str) -> None:
    """Drums on the tonic and dominant, a dry rattle between them, and a roll every fourth bar."""
    score.figure(drum, 0, ["D2 A2"] * bars, pattern, 0.6, 0.2)
    for bar in range(bars):
        for eighth in range(8):
            score.add(crack(score.dice, 0.16 if eighth % 4 == 2 else 0.05, 700, 4200),
                      (bar + eighth / 8) * score.bar, 0.5 if eighth % 4 == 2 else 0.2, 0.35)
        if bar % 4 == 3:
            score.figure(drum, bar, ["A2 D3"], "..........1.1100", 0.5)


def arena(dice: Dice) -> Signal:
    """The theme's first notes, clipped short, over running strings."""
    score = Score(dice, 126, 4, 24)
    riff = [D_MINOR, D_MINOR, B_FLAT, C_MAJOR, D_MINOR, D_MINOR, G_MINOR, A_MAJOR]
    chords = riff + UNDER_THEME + riff
    calls = ("D4:0.5 A4:2.5 G4:1 | F4:0.5 E4:0.5 D4:3 | -:2 D4:1 F4:1 | E4:2 G4:2 |"
             "D4:0.5 A4:2.5 G4:1 | F4:0.5 G4:0.5 A4:3 | Bb4:2 G4:2 | A4:4")
    score.figure(spiccato, 0, chords, "00100101", 0.42)
    score.figure(spiccato, 0, chords, "42342343", 0.3, -0.5)
    score.melody(piano, 0, calls, 0.7, 0.2, octave=1)
    score.melody(horn, 8, THEME, 0.4, 0.1, octave=-1)
    score.melody(horn, 16, calls, 0.38, 0.1)
    score.figure(harp, 16, riff, "2343234323432343", 0.22, 0.5, octave=1)
    score.hold(strings, 8, chords[8:], "23", 0.12)
    percussion(score, 24, "0..0..1.")
    return score.in_hall(2.2, 0.16)


def boss(dice: Dice) -> Signal:
    """The crypt's bells and flattened second at a gallop, until the theme breaks through."""
    score = Score(dice, 150, 4, 32)
    riff = [D_MINOR, D_MINOR, E_FLAT, D_MINOR, D_MINOR, B_FLAT, E_FLAT, A_MAJOR]
    chords = riff + UNDER_THEME + riff + UNDER_ANSWER
    threat = ("D4:1 A4:3 | G4:1.5 F4:1.5 D4:1 | Eb4:1.5 G4:1.5 Eb4:1 | D4:4 | D4:1 A4:3 |"
              "Bb4:1.5 A4:1.5 F4:1 | G4:1.5 Bb4:1.5 G4:1 | A4:4")
    score.figure(spiccato, 0, chords, "00100101", 0.5)
    score.figure(spiccato, 0, chords, "4232423242324343", 0.27, -0.55)
    score.figure(piano, 0, chords, "0..0..1.", 0.22)
    score.melody(horn, 0, threat, 0.45, 0.1, octave=-1)
    score.melody(horn, 8, THEME, 0.48, 0.1, octave=-1)
    score.melody(strings, 8, THEME, 0.25, -0.3)
    score.melody(horn, 16, threat, 0.45, 0.1)
    score.melody(choir, 16, threat, 0.3, -0.3, octave=1)
    score.melody(horn, 24, ANSWER, 0.48, 0.1, octave=-1)
    score.melody(strings, 24, ANSWER, 0.3, -0.3)
    score.hold(choir, 8, chords[8:], "234", 0.15)
    for bar in (0, 4, 8, 16, 20):
        score.melody(bell, bar, "D4:4", 0.8, 0.4)
    percussion(score, 32, "0..0..10")
    return score.in_hall(2.4, 0.16)


def ending(dice: Dice) -> Signal:
    """The theme in the major, and for once it comes home."""
    score = Score(dice, 70, 4, 16)
    first = [D_MAJOR, B_MINOR, G_MAJOR, A_MAJOR, E_MINOR, G_MAJOR, A_SUSPENDED, A_MAJOR]
    second = [D_MAJOR, B_MINOR, G_MAJOR, F_SHARP_MINOR, G_MAJOR, G_MINOR, D_MAJOR, D_MAJOR]
    opening = "D5:1 A5:2 G5:1 | F#5:1.5 E5:0.5 D5:2 |"
    home = (opening + "B4:1 G5:2 B5:1 | A5:4 | D6:2 B5:1 A5:1 | G5:2 Bb5:1 E5:1 | F#5:2 E5:2 |"
            "D5:4")
    score.melody(piano, 0, opening + "B4:1 D5:2 G5:1 | E5:4 | E5:1 B5:2 A5:1 |"
                 "G5:1.5 F#5:0.5 D5:2 | E5:1 D5:2 E5:1 | C#5:4 |" + home, 0.95, 0.1)
    score.melody(strings, 8, home, 0.27, -0.3, octave=-1)
    score.melody(celesta, 8, home, 0.14, 0.5)
    score.figure(harp, 0, first + second, "01234323", 0.42, -0.2)
    score.hold(strings, 0, first + second, "023", 0.08)
    score.hold(choir, 8, second, "34", 0.1)
    return score.in_hall(4.5, 0.26)


RECIPES = {
    "music_title": loop(title, -25),
    "music_nave": loop(nave, -27),
    "music_cloister": loop(cloister, -27),
    "music_crypt": loop(crypt, -26),
    "music_arena": loop(arena, -24),
    "music_boss": loop(boss, -23),
    "music_ending": loop(ending, -24),
}
