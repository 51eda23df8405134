"""Runs ministack, which starts a function built for another processor under qemu-user."""

import platform
import subprocess
from pathlib import Path

from ministack.app import main

ELF_MACHINES = {0x3E: "x86_64", 0xB7: "aarch64"}


class Popen(subprocess.Popen):
    def __init__(self, arguments, **options):
        if Path(arguments[0]).name == "bootstrap":
            with open(arguments[0], "rb") as binary:
                machine = ELF_MACHINES[binary.read(19)[18]]
            if machine != platform.machine():
                arguments = [f"qemu-{machine}", "-L", f"/usr/{machine}-linux-gnu", *arguments]
        super().__init__(arguments, **options)


subprocess.Popen = Popen
main()
