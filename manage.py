#!/usr/bin/env python
import os
import sys

from django.core.management import execute_from_command_line

from config import terminal

if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    if sys.argv[1:2] == ["runserver"]:
        os.environ.setdefault("LAMPLIGHT_DEBUG", "on")
    terminal.print_any_letter()
    execute_from_command_line(sys.argv)
