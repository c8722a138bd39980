"""Compile the engine to WebAssembly, from the one source that Numba compiles.

python -m tools.site.engine    # prints where the module is

Numba writes LLVM code for no processor in particular. That is emitted for wasm32, and linked as a
shared library that Pyodide loads: see `doublesix.engine.native.webassembly` for the calling side.
"""

import hashlib
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from importlib import metadata
from pathlib import Path
from typing import Any

from llvmlite import binding, ir

from doublesix.engine.native import cache, webassembly
from tools.site.cache import ROOT, cached

TRIPLE = "wasm32-unknown-emscripten"
FEATURES = "+simd128,+bulk-memory,+nontrapping-fptoint,+sign-ext,+mutable-globals"
_NUMBA_SETTINGS = {
    "NUMBA_CPU_NAME": "generic",
    "NUMBA_CPU_FEATURES": "",
    "NUMBA_LOOP_VECTORIZE": "0",
}
_WORD = ir.IntType(32)


def build() -> Path:
    """Return the module's file, which is compiled only if its sources or tools have changed."""
    tools = [metadata.version(name) for name in ("numba", "llvmlite", "ziglang")]
    digest = hashlib.sha256(repr(tools).encode())
    for path in [*cache.sources(), Path(__file__)]:
        digest.update(path.read_bytes())
    return cached("engine", digest.hexdigest(), _compile_in_child) / "engine.wasm"


def _compile_in_child(folder: Path) -> None:
    # Numba reads its settings once, and keeps no LLVM code for what it loads from a cache.
    with tempfile.TemporaryDirectory() as empty:
        settings = _NUMBA_SETTINGS | {cache.VARIABLE: empty}
        script = "import sys; from tools.site.engine import compile_to; compile_to(sys.argv[1])"
        command = [sys.executable, "-c", script, folder / "engine.wasm"]
        subprocess.run(command, cwd=ROOT, env=os.environ | settings, check=True)


def compile_to(target: str) -> None:
    """Compile every entry point in this process, and link them into one file."""
    from doublesix.engine import startup
    from doublesix.engine.native import jit

    for kernel in startup.kernel_names():
        startup.call_entry_points(kernel)
    binding.initialize_all_targets()
    binding.initialize_all_asmprinters()
    # A browser calls out of the module for `memory.copy`, which is slow for a small structure.
    binding.set_option("", "--max-store-memcpy=128")
    machine = binding.Target.from_triple(TRIPLE).create_target_machine(
        features=FEATURES, opt=3, reloc="pic", codemodel="default"
    )
    with tempfile.TemporaryDirectory() as folder:
        objects = []
        for (function, *_), result in jit.loaded.items():
            objects.append(Path(folder) / f"{len(objects)}.o")
            objects[-1].write_bytes(machine.emit_object(_module(function, result, machine)))
        linker = [sys.executable, "-m", "ziglang", "wasm-ld", "--experimental-pic", "--shared"]
        # What is left undefined, such as `exp`, is Pyodide's to supply.
        options = ["--unresolved-symbols=import-dynamic", "--strip-debug", "-o", target]
        subprocess.run([*linker, *options, *objects], check=True)


def _module(function: Callable[..., Any], result: Any, machine: Any) -> Any:
    """Return an entry point's code for the machine, with only its export left visible."""
    layouts = [_layout(result.target_context, kind) for kind in result.signature.args]
    name = webassembly.export_name(function, layouts)
    module = binding.parse_assembly(result.library.get_llvm_str())
    export = binding.parse_assembly(str(_export(name, result)))
    for each in module, export:
        each.triple, each.data_layout = TRIPLE, str(machine.target_data)
    module.link_in(export)
    for value in (*module.functions, *module.global_variables):
        if not value.is_declaration and value.name != name:
            value.linkage = "internal"
    # The networks' vectors are written by hand. Those that LLVM adds count bits, and slowly.
    tuning = binding.create_pipeline_tuning_options(3)
    tuning.loop_vectorization = tuning.slp_vectorization = False
    passes = binding.create_pass_builder(machine, tuning)
    passes.getModulePassManager().run(module, passes)
    return module


def _layout(context: Any, kind: Any) -> tuple[int, int]:
    """Return the item size and the dimensions of a structure or an array."""
    item = kind.dtype if _is_array(kind) else kind
    return context.get_abi_sizeof(context.get_data_type(item)), getattr(kind, "ndim", 0)


def _is_array(kind: Any) -> bool:
    return hasattr(kind, "ndim")


def _export(name: str, result: Any) -> Any:
    """Write a function that takes addresses and shapes, and calls Numba's with its own values."""
    context, signature = result.target_context, result.signature
    module = ir.Module()
    count = sum(1 + _layout(context, kind)[1] for kind in signature.args)
    export = ir.Function(module, ir.FunctionType(_WORD, [_WORD] * count), name)
    builder = ir.IRBuilder(export.append_basic_block())
    words = iter(export.args)
    arguments = [_argument(context, builder, kind, words) for kind in signature.args]

    kind = context.call_conv.get_function_type(signature.return_type, signature.args)
    callee = ir.Function(module, kind, result.fndesc.mangled_name)
    _, value = context.call_conv.call_function(
        builder, callee, signature.return_type, signature.args, arguments
    )
    if isinstance(value.type, ir.IntType):
        builder.ret((builder.trunc if value.type.width > 32 else builder.zext)(value, _WORD))
    else:
        builder.ret(_WORD(0))
    return module


def _argument(context: Any, builder: Any, kind: Any, words: Any) -> Any:
    if not _is_array(kind):
        return builder.inttoptr(next(words), context.get_value_type(kind))
    array = context.make_array(kind)(context, builder)
    data = builder.inttoptr(next(words), array.data.type)
    size, dimensions = _layout(context, kind)
    shape = [builder.zext(next(words), array.nitems.type) for _ in range(dimensions)]
    strides = [array.nitems.type(size)]
    for length in reversed(shape[1:]):
        strides.insert(0, builder.mul(strides[0], length))
    context.populate_array(
        array, data=data, shape=shape, strides=strides, itemsize=size, meminfo=None
    )
    return array._getvalue()


if __name__ == "__main__":
    print(build())
