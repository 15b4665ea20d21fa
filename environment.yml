# The conda-forge route. tests/test_packaging.py keeps it in step with pyproject.toml.
name: actlib
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - babel>=2.16
  - ipykernel>=6.17
  - jupyterlab>=4.4
  - matplotlib-base>=3.10  # plain matplotlib would add Qt
  - numpy>=2.0
  - pillow>=11.0
  - scikit-learn>=1.5
  - scipy>=1.13
  - threadpoolctl>=3.1
  # For the tests
  - fonttools>=4.50
  - hatchling>=1.27
  - hypothesis>=6.120
  - ipywidgets>=8.1.5
  - jupytext>=1.16
  - mpmath>=1.3
  - nbval>=0.11
  - pytest>=8.3
  - pyyaml>=6.0.2
  - websocket-client>=1.7
  - pip>=23.0
  - pip:
      - playwright>=1.49
      - -e .
