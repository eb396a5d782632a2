import sys
from unittest import mock

import miniaudio
import pytest
from dragonsmoke_helpers import listen, unplug

from wordsmoke import WordsmokeError
from wordsmoke.music import NoSoundDevice, Tone, play, speaker
from wordsmoke.music.synth import render

TONES = [Tone(440, 0.05), Tone(0, 0.02), Tone(660, 0.05)]


def test_the_device_gets_every_sample_and_then_silence(monkeypatch):
    heard, announced = listen(monkeypatch), []
    play(TONES, on_tone=announced.append)
    sound = b"".join(render(TONES))
    assert heard.tobytes().rstrip(b"\0") == sound.rstrip(b"\0")
    assert announced == [0, 1, 2]


def test_a_loop_goes_round_until_stopped_and_then_fades(monkeypatch):
    heard, announced = listen(monkeypatch), []
    play([Tone(440, 0.5)] * 2, loop=True, on_tone=announced.append, stop=lambda: len(announced) > 2)
    assert announced[:3] == [0, 1, 0]
    last = max(place for place, sample in enumerate(heard) if sample)
    assert max(map(abs, heard[last - 10 :])) < 50


def test_miniaudio_itself_plays_to_the_end(monkeypatch):
    monkeypatch.setattr(speaker, "BACKENDS", ("NULL",))
    announced = []
    play(TONES, on_tone=announced.append)
    assert announced == [0, 1, 2]


def test_no_device_is_an_error_and_prints_nothing(monkeypatch, capfd):
    unplug(monkeypatch)
    with pytest.raises(NoSoundDevice):
        play(TONES)
    assert capfd.readouterr() == ("", "")


def test_without_miniaudio_there_is_no_device(monkeypatch):
    monkeypatch.setitem(sys.modules, "miniaudio", None)
    with pytest.raises(NoSoundDevice, match="miniaudio"):
        play(TONES)


def test_a_device_that_stops_asking_does_not_hang_the_player(monkeypatch):
    monkeypatch.setattr(
        miniaudio, "PlaybackDevice", mock.Mock(return_value=(dead := mock.MagicMock()))
    )
    dead.__exit__.return_value = False
    monkeypatch.setattr(speaker, "_STALL_SECONDS", 0.02)
    with pytest.raises(NoSoundDevice, match="stopped"):
        play(TONES)


@pytest.mark.parametrize("tone", [Tone(1, 1), Tone(-440, 1), Tone(440, 11), Tone(440, 0)])
def test_a_tone_out_of_range_is_refused(monkeypatch, tone):
    listen(monkeypatch)
    with pytest.raises(WordsmokeError, match="a tone must"):
        play([tone])
