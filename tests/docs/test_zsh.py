"""Every documented command means in zsh, which macOS uses, what it means in a POSIX shell.

zsh refuses an unquoted word such as `players=[a,b]`, which it takes for a pattern that matches no file. At its prompt,
`#` begins no comment.
"""

import importlib
import re
import shlex
import shutil
import subprocess

import pytest

from boardsim import cli
from tests.docs.test_links import PAGES
from tests.docs.test_own_games import ROOT

pytestmark = pytest.mark.skipif(not shutil.which("zsh"), reason="zsh is not installed")

PROGRAM = r"(?:boardsim|scripts/[\w/.]+|pip|python|uv|ray|perf|duckdb|micromamba|node\.sh) "
# To the end of the line, or of a quotation or a continued line that goes past it.
COMMAND = re.compile(rf"""(?m)^(?:#? *|\$ )({PROGRAM}(?:"[^"]*"|'[^']*'|\\\n|[^\n"'#])*#?)""")
# A command in a sentence. One that has a placeholder in capitals, such as RUN, is a synopsis.
INLINE = re.compile(rf"`({PROGRAM}[^`]*)`")
PLACEHOLDER = re.compile(r"[ \[][A-Z]+\b")


def commands_of_page(text):
    code = re.findall(r"(?s)```(?:sh|console)\n(.*?)```", text)
    prose = re.sub(r"(?s)```.*?```", "", text)
    code += re.findall(r"(?m)(?<=\n\n)(?: {4}.*\n)+", prose)
    inline = [command.replace("\n", " ") for command in INLINE.findall(prose) if not PLACEHOLDER.search(command)]
    return COMMAND.findall("\n".join(code)) + inline


def documented_commands():
    modules = [cli, *(importlib.import_module(f"boardsim.cli.commands.{name}") for name in cli.COMMANDS)]
    texts = [module.EXAMPLES for module in modules]
    texts += [path.read_text(encoding="utf-8").replace("\n#", "\n") for path in ROOT.glob("experiments/*.yaml")]
    commands = [command for text in texts for command in COMMAND.findall(text)]
    return commands + [command for page in PAGES for command in commands_of_page(page.read_text(encoding="utf-8"))]


def programs_of(command):
    """The text of each program's call, without the pipes and redirections around it."""
    calls = re.findall(r"""([|<>&;]*)((?:"[^"]*"|'[^']*'|[^|<>&;"'])+)""", command.replace("\\\n", ""))
    return [call for before, call in calls if not set(before) & set("<>")]


def zsh_faults(calls, directory):
    """zsh only prints the words of each call, so nothing is run."""
    script = 'for call; do (eval "printf \'%s\\1\' $call") 2>&1; printf "\\2"; done'
    done = subprocess.run(["zsh", "-fc", script, "zsh", *calls], cwd=directory, capture_output=True, text=True)
    answers = zip(calls, done.stdout.split("\2")[:-1], strict=True)
    return {call: answer for call, answer in answers if answer.split("\1")[:-1] != shlex.split(call)}


def test_an_unquoted_list_and_a_comment_are_caught(tmp_path):
    page = "\n\n    boardsim run players=[a,b] > out\n\n```sh\nboardsim run 'players=[a,b]'  # it's quoted\n```\n"
    calls = [call for command in commands_of_page(page) for call in programs_of(command)]
    faults = zsh_faults(calls, tmp_path)
    assert set(faults) == set(calls) and "no matches found" in faults["boardsim run players=[a,b] "]
    assert not zsh_faults(["boardsim run 'players=[a,b]'"], tmp_path)


def test_every_documented_command_keeps_its_words(tmp_path):
    calls = sorted({call for command in documented_commands() for call in programs_of(command)})
    assert len(calls) > 150
    assert zsh_faults(calls, tmp_path) == {}
