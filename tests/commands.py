"""Run charrec as a user would: in a process of its own."""

import json
import subprocess
import sys

CHARREC = (sys.executable, "-P", "-m", "charrec_gui")


def charrec(*arguments, status=0, program=CHARREC, **options):
    command = [*program, *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=300, **options)
    assert done.returncode == status, done.stderr
    assert "Traceback" not in done.stderr
    return done


def records(*arguments, **options):
    return [
        json.loads(line) for line in charrec(*arguments, "--json", **options).stdout.splitlines()
    ]
