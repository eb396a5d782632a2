import cmath
import io
import math
import wave
from array import array
from itertools import pairwise

import mido
import pytest

from wordsmoke import WordsmokeError
from wordsmoke.music import SCALES, compose, read_pitches

RATE = 44_100


def samples_of(tune):
    with wave.open(io.BytesIO(tune.wav())) as file:
        assert file.getparams()[:3] == (1, 2, RATE)
        return array("h", file.readframes(file.getnframes()))


def one_note(pitch, **options):
    return samples_of(compose("a", pitches=[pitch] * 26, **options))


def frequency(samples):
    """From the times of the first and last upward crossings of zero."""
    steady = samples[1000:-1000]
    rises = [i + a / (a - b) for i, (a, b) in enumerate(pairwise(steady)) if a < 0 <= b]
    return (len(rises) - 1) * RATE / (rises[-1] - rises[0])


def strength(samples, hertz):
    """The size of one frequency, through a Hann window."""
    steady, turn = samples[1000:-1000], -2j * math.pi * hertz / RATE
    window = (math.sin(math.pi * i / len(steady)) ** 2 for i in range(len(steady)))
    pairs = enumerate(zip(steady, window, strict=True))
    return abs(sum(sample * weight * cmath.exp(turn * i) for i, (sample, weight) in pairs))


@pytest.mark.parametrize(
    ("pitch", "ntsc", "pal"),
    [(29, 1065.34, 1055.62), (72, 437.81, 433.82), (121, 261.97, 259.58), (255, 124.84, 123.71)],
)
def test_the_samples_have_the_ataris_frequency(pitch, ntsc, pal):
    assert frequency(one_note(pitch)) == pytest.approx(ntsc, abs=0.02)
    assert frequency(one_note(pitch, pal=True)) == pytest.approx(pal, abs=0.02)


def test_each_letter_sounds_its_own_pitch_and_nothing_else_sounds():
    samples = samples_of(compose("z, 9 É!a", pitches=range(100, 126), note_seconds=0.2))
    notes = [samples[start : start + 8820] for start in range(0, len(samples), 8820)]
    expected = [1_789_772.5 / 56 / (pitch + 1) for pitch in (125, 104, 100)]
    assert list(map(frequency, notes)) == pytest.approx(expected, abs=0.05)


def test_the_wave_is_square():
    samples = one_note(121)
    first, *others = (strength(samples, 261.969 * n) for n in range(1, 6))
    assert [size / first for size in others] == pytest.approx([0, 1 / 3, 0, 1 / 5], abs=0.001)


@pytest.mark.parametrize("pitch", [1, 6, 29, 121])
def test_harmonics_beyond_hearing_do_not_fold_back(pitch):
    samples, hertz = one_note(pitch), 1_789_772.5 / 56 / (pitch + 1)
    too_high = [n * hertz for n in range(1, 200, 2) if n * hertz > RATE / 2][:4]
    assert max(strength(samples, f) for f in too_high) < strength(samples, hertz) / 10_000


def test_pitch_zero_is_beyond_hearing_and_so_silent():
    assert set(one_note(0)) == {0}


@pytest.mark.parametrize("seconds", [0.02, 0.1])
def test_notes_begin_and_end_without_a_click_at_a_kind_volume(seconds):
    samples = one_note(200, note_seconds=seconds)
    assert max(map(abs, samples[:5] + samples[-5:])) < 10
    assert 3000 < max(map(abs, samples)) < 32_768 / 4


def test_midi_has_the_same_frequencies_and_times():
    tune = compose("abca", pitches=[0, 121, 29, *[9] * 23], note_seconds=0.3)
    file, now, bend, heard = mido.MidiFile(file=io.BytesIO(tune.midi())), 0, 0, []
    for message in file:
        now += message.time
        if message.type == "pitchwheel":
            bend = message.pitch / 4096
        elif message.type == "note_on":
            heard += [now, 440 * 2 ** ((message.note + bend - 69) / 12)]
    assert heard == pytest.approx([0.3, 261.97, 0.6, 1065.34], abs=0.02)
    assert file.length == pytest.approx(1.2)


def test_the_scales_hold_their_own_notes():
    def names(scale):
        return {
            note.name[:-1] for note in compose("abcdefghijklmnopqrstuvwxyz", pitches=scale).notes
        }

    assert names("pentatonic") == set("CDEGA")
    assert names("major") == set("CDEFGAB")
    assert len(set(SCALES["chromatic"])) == 26


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        ("", {}, "nothing to play"),
        ("12 ?", {}, "nothing to play"),
        ("a" * 7201, {}, "the limit is 30"),
        ("a" + " " * 10**6, {}, "at most 1,000,000"),
        ("a", {"pitches": [1] * 25}, "not 25"),
        ("a", {"pitches": [256] * 26}, "0 to 255"),
        ("a", {"pitches": "lydian"}, "unknown scale"),
        ("a", {"note_seconds": 0}, "from 0.02 to 10"),
        ("a", {"note_seconds": math.nan}, "from 0.02 to 10"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_input_is_refused_with_the_cause(text, options, cause):
    with pytest.raises(WordsmokeError, match=cause):
        compose(text, **options)


@pytest.mark.parametrize(("text", "cause"), [("A=1 B=2", "no pitch for C, D"), ("AB=1", "not AB")])
def test_pairs_must_name_the_26_letters(tmp_path, text, cause):
    (tmp_path / "p").write_text(text)
    with pytest.raises(WordsmokeError, match=cause):
        read_pitches(tmp_path / "p")


def test_an_interrupted_save_leaves_the_old_file(tmp_path, monkeypatch):
    def half(tones):
        yield array("h", [1, 2])
        raise KeyboardInterrupt

    monkeypatch.setattr("wordsmoke.music.formats.render", half)
    (tmp_path / "a.wav").write_text("good")
    with pytest.raises(KeyboardInterrupt):
        compose("ab").save(tmp_path / "a.wav")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["good"]


def test_a_scale_is_named_in_either_case():
    assert compose("abc", pitches="Blues") == compose("abc", pitches="blues")
