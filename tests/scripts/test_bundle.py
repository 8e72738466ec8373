import pytest

from scripts.bundle.contents import needed


@pytest.mark.parametrize(
    "file",
    [
        ("libharfbuzz.0.dylib", "cv2/.dylibs/libharfbuzz.0.dylib", "SYMLINK"),
        ("libharfbuzz-814007b8.so.0", "pillow.libs/libharfbuzz-814007b8.so.0", "SYMLINK"),
        ("libharfbuzz.0.dylib", "/opt/homebrew/lib/libharfbuzz.0.dylib", "BINARY"),
        ("pillow.libs/libavif-1609875e.so.16", "/site/pillow.libs/libavif.so.16", "BINARY"),
        ("onnxruntime/capi/libonnxruntime_providers_shared.so", "/site/shared.so", "BINARY"),
        ("torch\\__init__.py", "C:\\site\\torch\\__init__.py", "DATA"),
    ],
)
def test_what_a_bundled_library_needs_is_kept(file):
    assert needed([file], cuda=False) == [file]


def test_a_link_goes_with_its_target_and_cuda_only_from_a_cpu_build():
    unused = [
        ("libharfbuzz.so.0", "/usr/lib/libharfbuzz.so.0", "BINARY"),
        ("libonnxruntime.1.dylib", "onnxruntime/capi/libonnxruntime.1.dylib", "SYMLINK"),
    ]
    for_cuda = [
        ("onnxruntime\\capi\\onnxruntime_providers_cuda.dll", "C:\\cuda.dll", "BINARY"),
        ("torch-2.13.0+cu130.dist-info\\METADATA", "C:\\METADATA", "DATA"),
    ]
    assert needed(unused + for_cuda, cuda=False) == []
    assert needed(unused + for_cuda, cuda=True) == for_cuda
