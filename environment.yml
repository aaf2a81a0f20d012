# Builds and tests both programs without root or apt. docs/installing.md gives the commands.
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
  - python
