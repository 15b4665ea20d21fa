"""Make or remove a class's Linux accounts from a list of names. Run as root."""

import argparse
import grp
import os
import pwd
import re
import secrets
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

# jupyterhub_config.py lets these groups in.
GROUP, INSTRUCTORS = "actlib-learners", "actlib-instructors"
MARK = "actlib learner"
HOMES = Path("/home")
NAME = re.compile(r"[a-z][a-z0-9_-]{0,31}")
UNAMBIGUOUS = "abcdefghjkmnpqrstuvwxyz23456789"


def read_names(file: Path) -> list[str]:
    lines = file.read_text(encoding="utf-8-sig").splitlines()
    names = [line.strip() for line in lines if line.strip()]
    if not names:
        raise ValueError(f"{file} holds no names")
    for name in names:
        if not NAME.fullmatch(name):
            raise ValueError(
                f"{name!r} cannot name an account: use at most 32 of a-z, 0-9, - and _, "
                "starting with a letter"
            )
        if names.count(name) > 1:
            raise ValueError(f"{name} is listed more than once")
    return names


def new_password() -> str:
    return "-".join("".join(secrets.choice(UNAMBIGUOUS) for _ in range(4)) for _ in range(3))


def run(*command: str, text: str = "") -> None:
    result = subprocess.run(command, input=text, text=True, capture_output=True)
    if result.returncode:
        raise OSError(f"{command[0]} failed: {result.stderr.strip()}")


def require_free(names: Sequence[str]) -> None:
    used = {user.pw_name for user in pwd.getpwall()} | {group.gr_name for group in grp.getgrall()}
    if taken := [name for name in names if name in used or os.path.lexists(HOMES / name)]:
        raise ValueError(f"an account, group or home already has the name {', '.join(taken)}")


def add(name: str, password: str, group: str) -> None:
    run(
        "useradd",
        "--create-home",
        f"--base-dir={HOMES}",
        "--key=HOME_MODE=0700",
        "--user-group",
        f"--groups={group}",
        f"--comment={MARK}",
        "--shell=/usr/sbin/nologin",  # the password opens no SSH shell
        name,
    )
    run("chpasswd", text=f"{name}:{password}\n")


def members(group: str) -> list[str]:
    """The accounts in the group that this program made, and not those that joined it later."""
    joined = {name for entry in grp.getgrall() if entry.gr_name == group for name in entry.gr_mem}
    return [u.pw_name for u in pwd.getpwall() if u.pw_name in joined and u.pw_gecos == MARK]


def remove(name: str) -> None:
    run("userdel", "--remove", name)


def add_class(names: Sequence[str], password_file: Path, group: str) -> None:
    require_free(names)
    passwords = {name: new_password() for name in names}
    # Written first, so that an interruption leaves no account whose password is lost.
    password_file.touch(mode=0o600, exist_ok=False)
    password_file.write_text("".join(f"{name},{word}\n" for name, word in passwords.items()))
    run("groupadd", "--force", group)
    for name, password in passwords.items():
        add(name, password, group)
        print(f"Made {name}")
    print(f"The passwords are in {password_file}")


def remove_class(listed: Sequence[str]) -> None:
    # Absent names are passed over, so the same list finishes a removal that stopped halfway.
    names = [user.pw_name for user in pwd.getpwall() if user.pw_name in listed]
    if not names:
        raise ValueError("no name in the list has an account")
    if strangers := sorted(set(names) - {*members(GROUP), *members(INSTRUCTORS)}):
        raise ValueError(f"this program made no account named {', '.join(strangers)}")
    if input(f"To delete {', '.join(names)} and all their work, type delete: ") != "delete":
        raise ValueError("nothing was deleted")
    for name in names:
        remove(name)
        print(f"Removed {name}")


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    adding = commands.add_parser("add", help="make the accounts, with random passwords")
    removing = commands.add_parser("remove", help="delete the accounts and their homes")
    for command in (adding, removing):
        command.add_argument("names", type=Path, help="a text file with one name a line")
    adding.add_argument("passwords", type=Path, help="a new CSV file, readable only by root")
    adding.add_argument("--instructors", action="store_true", help="give them the admin page")
    arguments = parser.parse_args(argv)
    if os.geteuid() != 0:
        parser.error("only root can change accounts: use sudo")
    try:
        if arguments.command == "add":
            group = INSTRUCTORS if arguments.instructors else GROUP
            add_class(read_names(arguments.names), arguments.passwords, group)
        else:
            remove_class(read_names(arguments.names))
    except (OSError, ValueError, EOFError) as error:
        print(f"Stopped: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
