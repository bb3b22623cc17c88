"""The command line whose path is in EDGE20, to check figures against."""

import json
import os
import shlex
import subprocess

import pytest


def command_line(arguments):
    binary = os.environ.get("EDGE20") or pytest.fail("set EDGE20 to the path of the edge20 binary")
    done = subprocess.run([binary, *shlex.split(arguments), "--json"], stdout=subprocess.PIPE)
    assert done.returncode in (0, 1)
    return json.loads(done.stdout)


def estimate(frame, column="value", **where):
    prefix = "" if column == "value" else f"{column}_"
    row = frame.filter(**where).select(value=column, low=f"{prefix}low", high=f"{prefix}high")
    [only] = row.to_dicts()
    return only
