# Python and Pango from conda-forge, so that nothing has to be installed on the system.
# From this folder: conda env create -f environment.yml && conda activate sheetgen
name: sheetgen
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - pango
  - pip
  - pip:
      - .
