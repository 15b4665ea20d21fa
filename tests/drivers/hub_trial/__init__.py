"""Simulated learners on a real, throwaway JupyterHub. See docs/shared-server.md."""
