#!/usr/bin/env python
"""Django's usual entry point. It takes the same commands as `rummy`."""

import sys

from rummy_site.cli import main

if __name__ == "__main__":
    sys.exit(main())
