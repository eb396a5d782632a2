"""What the fast engines share: running WebAssembly on wasmtime."""
