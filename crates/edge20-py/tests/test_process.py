"""Living in a Python process: threads, Ctrl-C and forks.

Each test is a script in a process of its own, since its failure is a hang.
"""

import os
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs signals and fork")

# The other thread can only send its Ctrl-C if the engine has let go of the GIL: it waits for
# the engine to open a pipe, and then for the main thread to burn time that only a run takes.
INTERRUPTED = """
import os, signal, threading, time
import edge20

def interrupt():
    with open("pipe.toml", "w") as pipe:
        pipe.write("format = 1")
    start = time.process_time()
    while time.process_time() < start + 0.5:
        time.sleep(0.01)
    os.kill(os.getpid(), signal.SIGINT)

signal.signal(signal.SIGINT, signal.default_int_handler)
os.mkfifo("pipe.toml")
threading.Thread(target=interrupt).start()
rules = "edge+house+pipe.toml"
try:
    edge20.{question}
except KeyboardInterrupt:
    print("interrupted, then", edge20.fight("duel", trials=10)["trials"][0])
"""

# Here the run is on another thread, and never ends.
BESIDE_A_RUN = """
import os, threading, time
import edge20

run = threading.Thread(target=lambda: edge20.fight("duel", trials=1e12, threads=1))
start = time.process_time()
run.start()
while time.process_time() < start + 0.5:
    time.sleep(0.01)
print(edge20.attack(7, 18)["hit"].item(), run.is_alive(), flush=True)
os._exit(0)
"""

FORKED = """
import multiprocessing
import edge20

def wins(seed):
    edge20.attack(7, [15, 18], trials=10)
    edge20.sweep("duel", {"Ogre.ac": [10, 20]}, trials=1000)
    edge20.gauntlet(cr=1, trials=10)
    return edge20.fight("duel", trials=50_000, seed=seed)["value"][0]

here = wins(1)
with multiprocessing.get_context("fork").Pool(1) as pool:
    print(pool.apply_async(wins, [1]).get(timeout=60) == here)
"""


def output(script, folder):
    command = [sys.executable, "-c", script]
    return subprocess.check_output(command, cwd=folder, text=True, timeout=120).strip()


@pytest.mark.parametrize(
    "question",
    [
        "attack(7, 18, rules=rules, trials=1e12)",
        "fight('duel', rules, trials=1e12)",
        "compare('duel', rules, 'srd', trials=1e12)",
        "sweep('duel', {'Ogre.ac': [15, 16]}, rules, trials=1e12)",
        "spiral('duel', rules, trials=1e12)",
        "roll('will', 2, 14, rules=rules, trials=1e12)",
        "log('duel', 'disagree', rules, 'edge+house', trials=1e12)",
        "ablate('duel', rules, trials=1e12)",
        "gauntlet(variant=rules, trials=1e12)",
        "day('caves', rules, trials=1e12)",
        "baseline({'check': [{'scenario': 'duel', 'metric': 'rounds', 'between': [0, 9]}]}, rules,"
        " trials=1e12)",
    ],
)
def test_ctrl_c_stops_a_run(question, tmp_path):
    assert output(INTERRUPTED.format(question=question), tmp_path) == "interrupted, then 10"


def test_the_gil_is_released(tmp_path):
    assert output(BESIDE_A_RUN, tmp_path) == "0.5 True"


def test_a_forked_worker_gets_the_same_figures(tmp_path):
    assert output(FORKED, tmp_path) == "True"
