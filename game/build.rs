fn main() {
    // The compiler tracks the files that were embedded, but would not notice a new one.
    println!("cargo::rerun-if-changed=../data");
}
