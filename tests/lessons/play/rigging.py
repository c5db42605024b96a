"""Reach into a running server's database, to fix a wall or read what was stored.

python -m tests.lessons.play.rigging runs with that server's own settings, so this works on
SQLite and on PostgreSQL.
"""

import json
import subprocess
import sys


def _call(server, *arguments):
    command = [sys.executable, "-m", __name__, json.dumps(arguments)]
    done = subprocess.run(command, cwd=server.cwd, env=server.environment, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    return json.loads(done.stdout)


def fix_wall(server, address, **wall):
    _call(server, "fix", address, wall)


def stored_actions(server, *addresses):
    """For each seat's table, every action of every hand."""
    return _call(server, "actions", *addresses)


def _serve(task, *arguments):
    import django

    django.setup()
    from . import playing

    if task == "fix":
        return playing.fix_wall(arguments[0], **arguments[1])
    rows = [playing.room_at(address).row for address in arguments]
    hands = [[*row.pasthand_set.order_by("number"), row] for row in rows]
    return [[action for one in row for action in one.hand["actions"].split()] for row in hands]


if __name__ == "__main__":
    print(json.dumps(_serve(*json.loads(sys.argv[1]))))
