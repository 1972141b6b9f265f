//! All that a real-time game needs of the Arena engine, in one dependency.
