"""What every JupyterLab of the course has in common, on a learner's machine or on the hub."""

from pathlib import Path

from jupyter_client.kernelspec import KernelSpec, KernelSpecManager


class OwnKernelOnly(KernelSpecManager):
    """Ignore registered kernels: another "python3" would not have actlib."""

    def _kernel_dirs_default(self) -> list[str]:
        return []

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        spec = super().get_kernel_spec(kernel_name)
        spec.argv = [*spec.argv, "--IPKernelApp.extra_extensions=actlib.kernel"]
        return spec


COURSE_SETTINGS = {
    "ServerApp.kernel_spec_manager_class": f"{__name__}.{OwnKernelOnly.__name__}",
    "ContentsManager.pre_save_hook": "actlib.server.before_save",
    "LabApp.extension_manager": "readonly",
    # Without these, a pop-up about Jupyter's news covers the first page.
    "LabApp.news_url": "None",
    "LabApp.check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
    "LabApp.custom_css": "True",
    "ServerApp.tornado_settings": f"static_custom_path={Path(__file__).parent / 'style'}",
}
