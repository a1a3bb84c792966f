"""`python -m trustpo` is the `trustpo` command."""

from .cli import main

if __name__ == "__main__":
    main()
