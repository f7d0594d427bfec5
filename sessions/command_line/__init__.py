"""The MC's command line: a line is read into offers, each is rehearsed to show what it does, and one is run."""
