"""This turns whole material into YAML files. It reads first, then plans, and only then writes."""
