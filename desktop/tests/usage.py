"""What a process and its descendants use, from /proc."""

import os
import re
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Usage:
    processes: int
    # Proportional set size: a page that several processes share is divided among them.
    pss_kib: int
    processor_ms: int


def family(pid: int) -> list[int]:
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    children = [int(child) for listed in lists for child in listed.read_text().split()]
    return [pid, *(member for child in children for member in family(child))]


def pss_kib(pid: int) -> int:
    rollup = Path(f"/proc/{pid}/smaps_rollup").read_text()
    return sum(map(int, re.findall(r"^Pss: +(\d+)", rollup, re.MULTILINE)))


def processor_ms(pid: int) -> int:
    after_name = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    user_ticks, system_ticks = map(int, after_name[11:13])
    return (user_ticks + system_ticks) * 1000 // os.sysconf("SC_CLK_TCK")


def usage_of(pid: int) -> Usage:
    pids = family(pid)
    return Usage(len(pids), sum(map(pss_kib, pids)), sum(map(processor_ms, pids)))
