# The kernel beside scalar Rust, NumPy, icepool and the bare generator. `just bench quick` takes seconds.
bench *args="full":
    test -d target/venv || python3 -m venv target/venv
    target/venv/bin/pip install --quiet --requirement benches/python/requirements.txt
    cargo build --release -p edge20 --no-default-features
    # Only the baselines are built for this processor; the engine stays as it ships.
    cargo rustc --release -p edge20-benches --bin ratios -- -C target-cpu=native
    env -u OPENBLAS_CORETYPE -u OPENBLAS_L2_SIZE target/release/ratios {{ args }}
