"""A teacher's computer and a pupil's, each a network namespace, with a cable between them."""

import json
import subprocess
import sys
from contextlib import ExitStack

import pytest

FETCH = """
import sys, urllib.request as web
url, *body = sys.argv[1:]
reply = web.build_opener(web.ProxyHandler({})).open(url, body[0].encode() if body else None)
sys.stdout.buffer.write(reply.read())
"""
TEACHERS_NETWORKS = """
link set lo up
link add vboxnet0 type veth peer name guest
address add 192.168.56.1/24 dev vboxnet0
link set vboxnet0 up
link add other type veth peer name unplugged
address add 192.168.1.2/24 dev other
link set other up
link add school type veth peer name wifi netns {pupil}
address add 10.41.0.1/24 dev school
link set school up
route add default dev school
"""
PUPILS_NETWORK = "address add 10.41.0.2/24 dev wifi\nlink set wifi up\n"


class Computer:
    def __init__(self, pid):
        self.pid = pid
        self.enter = ["nsenter", f"--target={pid}", "--user", "--net", "--preserve-credentials"]

    def run(self, *command, typed=""):
        return subprocess.check_output([*self.enter, *command], input=typed, text=True)

    def get(self, url):
        return self.run(sys.executable, "-c", FETCH, url)

    def post(self, url, **fields):
        return json.loads(self.run(sys.executable, "-c", FETCH, url, json.dumps(fields)))


@pytest.fixture
def start():
    """Start a process, and give it with its first line. A namespace ends with its last process."""
    with ExitStack() as stack:

        def started(*command):
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
            process = stack.enter_context(subprocess.Popen(command, text=True, **pipes))
            stack.callback(process.kill)
            return process.pid, process.stdout.readline().strip()

        yield started


def test_a_pupil_joins_by_the_posters_link_from_another_device(program, start):
    unshare, ip, wait = program("unshare"), program("ip"), ("sh", "-c", "echo; exec cat")
    teacher = Computer(start(unshare, "--map-root-user", "--net", *wait)[0])
    pupil = Computer(start(*teacher.enter, unshare, "--net", *wait)[0])
    teacher.run(ip, "-batch", "-", typed=TEACHERS_NETWORKS.format(pupil=pupil.pid))
    pupil.run(ip, "-batch", "-", typed=PUPILS_NETWORK)
    _, local = start(
        *teacher.enter, sys.executable, "-m", "wordsmoke", "serve", "--host", "0.0.0.0"
    )

    made = teacher.post(f"{local}/api/challenges", secret="otter")
    school, _, invitation = made["link"].partition("/c/")
    assert made["origins"] == [school, "http://192.168.1.2:8041", "http://192.168.56.1:8041"]
    assert "Your nickname" in pupil.get(made["link"])
    game = pupil.post(f"{school}/api/challenges/{invitation}/players", nickname="Ann")
    pupil.post(f"{school}/api/games/{game['id']}/guesses", guess="otter", turn=0)
    (player,) = json.loads(teacher.get(f"{local}/api/results/{made['key']}"))["players"]
    assert (player["nickname"], player["won"]) == ("Ann", 1)
