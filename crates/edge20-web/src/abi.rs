//! The module's exports. The caller writes a request at `buffer(length)`, calls `reply()` for the
//! reply's length, and reads the reply at `buffer(length)`.
// Only for `no_mangle`: no pointer is followed here.
#![allow(unsafe_code)]

use std::cell::RefCell;

use crate::Engine;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static ENGINE: RefCell<Engine> = RefCell::default();
}

/// Gives the buffer this length, keeping what it holds, and says where it is.
#[unsafe(no_mangle)]
extern "C" fn buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Replaces the request in the buffer with its reply.
#[unsafe(no_mangle)]
extern "C" fn reply() -> usize {
    BUFFER.with_borrow_mut(|buffer| {
        let reply = ENGINE.with_borrow_mut(|engine| engine.reply(buffer));
        *buffer = serde_json::to_vec(&reply).expect("every key is text");
        buffer.len()
    })
}
