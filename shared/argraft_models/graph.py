"""A checkpoint as an ONNX graph that takes a few texts through its layers together, but reads each alone.

Read alone, nothing is padded, and the 8-bit scales that are taken from the activations can't depend on
what else is in the batch. Taken together, all but the first find a layer's weights in the processor's cache.
The graph's input is each text's word vectors, which are looked up outside it.
"""

import math
from collections.abc import Callable, Mapping
from functools import partial
from itertools import count
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

from argraft_models.checkpoint import SUMMARY, Checkpoint
from argraft_models.quantising import Quantised
from argraft_models.tokens import MAX_TAGGED_TOKENS

_CONTRIB = "com.microsoft"

Step = Callable[..., str]


class Graph:
    """With heads, a text's output is their logits. With tags, it is each token's chance of being in a
    person's name, padded with zeros. Otherwise it is the mean of the token vectors.

    A `watched` graph also gives the inputs of the layers that `linear_inputs` names, in that order.
    """

    def __init__(
        self, checkpoint: Checkpoint, quantised: Mapping[str, Quantised], watched: bool = False
    ) -> None:
        self._shape, self._tensors, self._quantised = checkpoint.shape, checkpoint.tensors, quantised
        self._watched, self._numbers = watched, count()
        self._nodes: list[Any] = []
        self._constants: list[Any] = []
        self.linear_inputs: dict[str, str] = {}
        is_pair_model = "distances" in self._tensors
        layer = self._pair_layer if is_pair_model else self._sentence_layer
        steps: list[Step] = [
            partial(self._norm, "words_norm") if is_pair_model else self._with_positions,
            *(partial(layer, number) for number in range(self._shape.layers)),
            self._logits if is_pair_model else self._person if "person" in self._tensors else self._mean,
        ]
        self._steps: list[Any] = []
        states = ["words"]
        for step in steps:
            inputs = states[-1:]
            if step is steps[-1] and checkpoint.summary_layer is not None:
                inputs.append(states[1 + checkpoint.summary_layer])
            self._steps.append(self._for_each_text(step, inputs))
            states.append(self._steps[-1].output[0])

    def serialise(self, layers: int | None = None) -> bytes:
        """With `layers`, it ends after so many, and gives every token's state."""
        steps = self._steps if layers is None else self._steps[: 1 + layers]
        watched = [name for step in steps for name in step.output[1:]]
        words, *outputs = (
            helper.make_tensor_sequence_value_info(name, TensorProto.FLOAT, None)
            for name in ("words", steps[-1].output[0], *watched)
        )
        # Weights inside the steps would be held twice in memory.
        graph = helper.make_graph(steps, "argraft", [words], outputs, self._constants)
        opsets = [helper.make_opsetid("", 20), helper.make_opsetid(_CONTRIB, 1)]
        return bytes(helper.make_model(graph, opset_imports=opsets, ir_version=9).SerializeToString())

    def _for_each_text(self, step: Step, sequences: list[str]) -> Any:
        self._nodes = []
        texts, earlier = [f"text{next(self._numbers)}" for _ in sequences], len(self.linear_inputs)
        results = [step(*texts)]
        results += [self._op("Identity", each) for each in list(self.linear_inputs.values())[earlier:]]
        inputs, outputs = (
            [helper.make_tensor_value_info(name, TensorProto.FLOAT, [None, None]) for name in names]
            for names in (texts, results)
        )
        body = helper.make_graph(self._nodes, texts[0], inputs, outputs)
        return helper.make_node("SequenceMap", sequences, [f"all_{name}" for name in results], body=body)

    def _op(self, kind: str, *inputs: str | list[int] | NDArray[Any], **attributes: Any) -> str:
        output = f"{kind}{next(self._numbers)}"
        names = [value if isinstance(value, str) else self._constant(value) for value in inputs]
        self._nodes.append(helper.make_node(kind, names, [output], **attributes))
        return output

    def _constant(self, value: list[int] | NDArray[Any]) -> str:
        name = f"constant{next(self._numbers)}"
        array = np.array(value, np.int64) if isinstance(value, list) else np.ascontiguousarray(value)
        self._constants.append(numpy_helper.from_array(array, name))
        return name

    def _linear(self, name: str, states: str) -> str:
        weight, bias = self._tensors[f"{name}.weight"].T, self._tensors[f"{name}.bias"]
        if self._watched and name.startswith("layers."):
            self.linear_inputs[name] = states
        if not (layer := self._quantised.get(name)):
            return self._op("Gemm", states, weight, bias)
        smoothed = self._op("Mul", states, layer.input_scale)
        product = self._op(
            "DynamicQuantizeMatMul", smoothed, layer.weights, layer.output_scale, "", bias, domain=_CONTRIB
        )
        if not layer.loud:
            return product
        return self._op("Gemm", self._op("Gather", states, layer.loud, axis=1), weight[layer.loud], product)

    def _norm(self, name: str, states: str) -> str:
        scale, bias = self._tensors[f"{name}.weight"], self._tensors[f"{name}.bias"]
        return self._op("LayerNormalization", states, scale, bias, epsilon=self._shape.epsilon)

    def _gelu(self, states: str) -> str:
        return self._op("Gelu", states, domain=_CONTRIB)

    def _project(self, layer: str, states: str) -> list[str]:
        """Return the query, key and value, each by head, then token."""
        heads = self._shape.attention_heads
        size = self._shape.width // heads
        projected = self._op("Reshape", self._linear(f"{layer}.qkv", states), [-1, 3 * heads, size])
        by_head = self._op("Transpose", projected, perm=[1, 0, 2])
        parts = [f"{layer}.{part}" for part in ("query", "key", "value")]
        self._nodes.append(helper.make_node("Split", [by_head], parts, num_outputs=len(parts)))
        return parts

    def _attend(self, layer: str, states: str, scores: str, value: str) -> str:
        """The rest of a layer, once its attention scores are known."""
        mixed = self._op("Transpose", self._op("MatMul", self._op("Softmax", scores), value), perm=[1, 0, 2])
        attended = self._linear(f"{layer}.attended", self._op("Reshape", mixed, [-1, self._shape.width]))
        states = self._norm(f"{layer}.attended_norm", self._op("Add", states, attended))
        fed = self._linear(f"{layer}.down", self._gelu(self._linear(f"{layer}.up", states)))
        return self._norm(f"{layer}.down_norm", self._op("Add", states, fed))

    def _content_scores(self, query: str, key: str, scale: float) -> str:
        return self._op("FusedMatMul", query, key, transB=1, alpha=scale, domain=_CONTRIB)

    def _with_positions(self, words: str) -> str:
        positions = self._op("Slice", self._tensors["positions"], [0], self._op("Shape", words, end=1))
        return self._norm("words_norm", self._op("Add", words, positions))

    def _sentence_layer(self, number: int, states: str) -> str:
        scale = 1 / math.sqrt(self._shape.width / self._shape.attention_heads)
        query, key, value = self._project(f"layers.{number}", states)
        return self._attend(f"layers.{number}", states, self._content_scores(query, key, scale), value)

    def _mean(self, states: str) -> str:
        return self._op("ReduceMean", states, [0])

    def _person(self, states: str) -> str:
        tags = self._op("Softmax", self._linear("tags", states))
        chances = self._op("Gemm", self._tensors["person"][None], tags, transB=1)
        padded = self._op("Concat", chances, np.zeros((1, MAX_TAGGED_TOKENS), np.float32), axis=1)
        return self._op("Slice", padded, [0], [MAX_TAGGED_TOKENS], [1])

    def _pair_layer(self, number: int, states: str) -> str:
        layer, heads = f"layers.{number}", self._shape.attention_heads
        scale = 1 / math.sqrt(3 * self._shape.width / heads)
        length = self._op("Shape", states, end=1)
        middle = len(self._tensors["distances"]) // 2
        window = self._op("Sub", [middle], length), self._op("Add", [middle], length)
        last, twice_last = self._op("Sub", length, [1]), self._op("Sub", self._op("Add", length, length), [1])
        skewed_shape = self._op("Concat", [heads], length, twice_last, axis=0)

        def by_distance(tokens: str, table: NDArray[Any]) -> str:
            """Turn scores by (token, distance) into scores by (token, token), without a gather."""
            # With distance as its first axis, the window is one stretch of the table's memory.
            near = self._op("Slice", table.transpose(2, 0, 1) * scale, *window)
            scores = self._op("FusedMatMul", tokens, near, transB=1, transBatchB=1, domain=_CONTRIB)
            flat = self._op("Slice", self._op("Reshape", scores, [heads, -1]), last, [-1], [1])
            return self._op("Slice", self._op("Reshape", flat, skewed_shape), [0], length, [2])

        tables = self._tensors["distances"] @ self._tensors[f"{layer}.qkv.weight"].T
        tables = (tables + self._tensors[f"{layer}.qkv.bias"]).T.reshape(3, heads, -1, 2 * middle + 1)
        query, key, value = self._project(layer, states)
        to_keys = by_distance(query, tables[1, ..., -2::-1])
        to_queries = self._op("Transpose", by_distance(key, tables[0, ..., 1:]), perm=[0, 2, 1])
        scores = self._op(
            "Add", self._content_scores(query, key, scale), self._op("Add", to_keys, to_queries)
        )
        if number == self._shape.layers - 1:
            scores, states = self._op("Slice", scores, [0], [1], [1]), self._op("Slice", states, [0], [1])
        return self._attend(layer, states, scores, value)

    def _logits(self, first_token: str, lower: str | None = None) -> str:
        pooled, tasks = (self._gelu(self._linear(f"{name}_pool", first_token)) for name in ("stance", "task"))
        tasks = self._linear("task_head", tasks)
        if lower:
            summary = self._gelu(self._linear(f"{SUMMARY}.pool", self._mean(lower)))
            tasks = self._op("Add", tasks, self._linear(f"{SUMMARY}.head", summary))
        stance, says = (self._linear(f"{name}_head", pooled) for name in ("stance", "says"))
        return self._op("Concat", stance, tasks, says, axis=1)
