"""Install system packages for tools/bootstrap.py, on the same old Python."""

import os
import platform
import shlex
import shutil
import subprocess

# Homebrew's installer leaves the PATH alone.
HOMEBREW = ("/opt/homebrew", "/usr/local", "/home/linuxbrew/.linuxbrew")


def install_commands(packages):
    """Return the commands that install the `packages` listed for this system's package manager."""
    if platform.system() == "Windows":
        return []
    for manager in ("apt-get", "dnf") if platform.system() == "Linux" else ():
        if manager in packages and shutil.which(manager):
            sudo = ["sudo"] if os.geteuid() != 0 else []
            command = [*sudo, manager, "install", "-y", *packages[manager]]
            # A fresh machine has no package lists yet.
            return [[*sudo, manager, "update"], command] if manager == "apt-get" else [command]
    elsewhere = os.pathsep.join(f"{prefix}/bin" for prefix in HOMEBREW)
    brew = "brew" if shutil.which("brew") else shutil.which("brew", path=elsewhere)
    return [[brew, "install", *packages["brew"]]] if brew and "brew" in packages else []


def install(name, commands):
    """Show and run the commands, if this user can. Return whether that worked."""
    if not commands or not shutil.which(commands[0][0]):
        return False
    print(f"Installing {name}, which is missing.", flush=True)
    for command in commands:
        print(shlex.join(command), flush=True)
        status = subprocess.call(command)
    # Only the last one counts: one stale source fails an update, but not the install.
    return status == 0


def instruction(commands):
    """Tell someone to run the commands."""
    if commands[0][0] == "sudo" and not shutil.which("sudo"):
        return "As root, install it with: " + " && ".join(shlex.join(c[1:]) for c in commands)
    return "Install it with: " + " && ".join(map(shlex.join, commands))
