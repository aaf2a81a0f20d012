# Builds both programs and the Python module without root or apt. docs/installing.md gives the commands.
name: lifebench
channels: [conda-forge, nodefaults]
dependencies:
  - cxx-compiler
  - cmake >=3.25
  - ninja
  - pkg-config
  - qt6-main
  - qt6-charts
  - qt6-multimedia
  - libgl-devel
  - cli11
  - eigen
  - icu
  - libhwy
  - libzip
  - muparser
  - nanoflann
  - tbb-devel
  - tomlplusplus
  - uchardet
  # Films and the tests need these.
  - ffmpeg
  - fonts-conda-forge
  # The Python module needs these.
  - python >=3.11
  - pip
  - pybind11
  - scikit-build-core
  - cloudpickle
  - matplotlib-base
  - numpy
  - pandas
  - tqdm
