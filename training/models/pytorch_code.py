"""Write a network as a PyTorch script, for a learner to take away."""

from textwrap import indent

from training.models.layers import TorchCall, sequence_call
from training.models.network import Network, input_shape

_OWN_CLASSES = {
    "Residual": """class Residual(nn.Sequential):
    def forward(self, x):
        return torch.relu(x + super().forward(x))
""",
    "Skip": """class Skip(nn.Sequential):
    def forward(self, x):
        half = x.shape[-1] // 2
        quarters = nn.functional.avg_pool2d(x, x.shape[-1] - half, half)
        return torch.cat([quarters.flatten(1), super().forward(x)], dim=1)
""",
    "Ensemble": """class Ensemble(nn.Module):
    def __init__(self, *members):
        super().__init__()
        self.members = nn.ModuleList(members)

    def forward(self, x):
        return torch.cat([member(x) for member in self.members], dim=1) / len(self.members)
""",
}


def pytorch_code(network: Network, frame_size: int, classes: int) -> str:
    head = TorchCall("Linear", (network.feature_count(frame_size), classes))
    body = sequence_call(network.layers, input_shape(frame_size))
    model = _code(body._replace(arguments=(*body.arguments, head)))
    parts = [
        "import torch\nfrom torch import nn\n",
        *(source for name, source in _OWN_CLASSES.items() if f"{name}(" in model),
        f"model = {model}\n\n"
        f"frames = torch.rand(8, 1, {frame_size}, {frame_size})  # 0 is paper, 1 is ink\n"
        f"print(model(frames).shape)  # 8 rows of {classes} logits\n",
    ]
    return "\n\n".join(parts)


def _code(call: TorchCall) -> str:
    name = call.name if call.name in _OWN_CLASSES else f"nn.{call.name}"
    if call.arguments and isinstance(call.arguments[0], TorchCall):
        inner = "".join(f"{_code(each)},\n" for each in call.arguments)
        return f"{name}(\n{indent(inner, '    ')})"
    options = (f"{key}={value}" for key, value in call.options.items())
    return f"{name}({', '.join([*map(str, call.arguments), *options])})"
