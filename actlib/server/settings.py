"""What every JupyterLab of the course has in common, on a learner's machine or on the hub."""

from pathlib import Path

from jupyter_client.kernelspec import KernelSpec, KernelSpecManager

PAGE = Path(__file__).with_name("page")  # no pop-ups; styles for narrow windows and right to left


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
    "LabApp.app_settings_dir": str(PAGE),
    "LabApp.custom_css": "True",
    "ServerApp.tornado_settings": f"static_custom_path={PAGE}",
}
