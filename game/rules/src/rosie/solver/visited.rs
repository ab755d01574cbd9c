//! The keys of the positions found so far, each with the move that led to it.
//!
//! Nothing here grows by much at once: the records lie in pages, and the hash table is cut into shards.

const PAGE_BYTES: usize = 1 << 16;
const SHARDS: usize = 64;
/// A record is its key's length in two bytes, its parent's address in four, its move's number in one, and the key.
const HEADER_BYTES: usize = 7;
/// How many slots are rehashed for one unit of work.
const SLOTS_PER_WORK: usize = 32;

/// Where a record starts, counting every page as full.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Address(u32);

impl Address {
    pub const FIRST: Self = Self(0);

    fn new(page: usize, offset: usize) -> Self {
        Self((page * PAGE_BYTES + offset) as u32)
    }

    fn page_and_offset(self) -> (usize, usize) {
        (self.0 as usize / PAGE_BYTES, self.0 as usize % PAGE_BYTES)
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Slot {
    /// Never 0, but in an empty slot.
    hash: u32,
    address: Address,
}

/// An open-addressed table whose size is a power of two.
#[derive(Clone, Debug)]
struct Shard {
    slots: Vec<Slot>,
    used: usize,
}

impl Shard {
    /// The first slot for this hash that is empty or wanted.
    fn probe(&self, hash: u32, is_wanted: impl Fn(Slot) -> bool) -> usize {
        let mask = self.slots.len() - 1;
        let mut index = (hash >> 1) as usize & mask;
        while self.slots[index].hash != 0 && !is_wanted(self.slots[index]) {
            index = (index + 1) & mask;
        }
        index
    }

    fn double(&mut self) {
        let larger = vec![Slot::default(); 2 * self.slots.len()];
        for slot in std::mem::replace(&mut self.slots, larger).into_iter().filter(|slot| slot.hash != 0) {
            let index = self.probe(slot.hash, |_| false);
            self.slots[index] = slot;
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Visited {
    pages: Vec<Vec<u8>>,
    shards: Vec<Shard>,
    slots: usize,
    largest_shard: usize,
    last: Address,
    has_overflowed: bool,
}

impl Visited {
    pub fn new() -> Self {
        const FIRST_SLOTS: usize = 16;
        Self {
            pages: Vec::new(),
            shards: vec![Shard { slots: vec![Slot::default(); FIRST_SLOTS], used: 0 }; SHARDS],
            slots: SHARDS * FIRST_SLOTS,
            largest_shard: FIRST_SLOTS,
            last: Address::FIRST,
            has_overflowed: false,
        }
    }

    /// Adds a key if it is new, with the position and the move that led to it. Gives the work spent on growing.
    pub fn insert(&mut self, key: &[u8], origin: Option<(Address, u8)>) -> u64 {
        if HEADER_BYTES + key.len() > PAGE_BYTES {
            self.has_overflowed = true;
            return 0;
        }
        let (shard, hash) = hash(key);
        let index = self.shards[shard].probe(hash, |slot| slot.hash == hash && self.key(slot.address) == key);
        if self.shards[shard].slots[index].hash != 0 {
            return 0;
        }
        self.append(key, origin.unwrap_or_default());
        let shard = &mut self.shards[shard];
        shard.slots[index] = Slot { hash, address: self.last };
        shard.used += 1;
        let slots = shard.slots.len();
        if shard.used * 4 <= slots * 3 {
            return 0;
        }
        shard.double();
        self.slots += slots;
        self.largest_shard = self.largest_shard.max(2 * slots);
        (slots / SLOTS_PER_WORK) as u64
    }

    fn append(&mut self, key: &[u8], (parent, input): (Address, u8)) {
        if self.pages.last().is_none_or(|page| page.len() + HEADER_BYTES + key.len() > PAGE_BYTES) {
            self.pages.push(Vec::with_capacity(PAGE_BYTES));
        }
        let number = self.pages.len() - 1;
        let page = &mut self.pages[number];
        self.last = Address::new(number, page.len());
        page.extend((key.len() as u16).to_le_bytes());
        page.extend(parent.0.to_le_bytes());
        page.push(input);
        page.extend_from_slice(key);
    }

    fn record(&self, address: Address) -> &[u8] {
        let (page, offset) = address.page_and_offset();
        let rest = &self.pages[page][offset..];
        &rest[..HEADER_BYTES + usize::from(u16::from_le_bytes([rest[0], rest[1]]))]
    }

    pub fn key(&self, address: Address) -> &[u8] {
        &self.record(address)[HEADER_BYTES..]
    }

    /// The numbers of the moves from the first position to this one.
    pub fn moves_to(&self, mut address: Address) -> Vec<u8> {
        let mut moves = Vec::new();
        while address != Address::FIRST {
            let record = self.record(address);
            address = Address(u32::from_le_bytes([record[2], record[3], record[4], record[5]]));
            moves.push(record[6]);
        }
        moves.reverse();
        moves
    }

    /// The position that was found next.
    pub fn after(&self, address: Address) -> Option<Address> {
        let (page, offset) = address.page_and_offset();
        let end = offset + self.record(address).len();
        let next = if end < self.pages[page].len() { Address::new(page, end) } else { Address::new(page + 1, 0) };
        (address != self.last).then_some(next)
    }

    pub fn last(&self) -> Address {
        self.last
    }

    /// Whether a key was left out for being longer than a page.
    pub fn has_overflowed(&self) -> bool {
        self.has_overflowed
    }

    pub fn len(&self) -> usize {
        self.shards.iter().map(|shard| shard.used).sum()
    }

    pub fn bytes(&self) -> usize {
        self.pages.len() * PAGE_BYTES + self.slots * size_of::<Slot>()
    }

    /// The most that it takes while the six moves at most of one position are added, if each makes it grow.
    pub fn bytes_after_growth(&self) -> usize {
        self.bytes() + 6 * PAGE_BYTES + 7 * self.largest_shard * size_of::<Slot>()
    }
}

/// A key's shard, and its hash within that.
fn hash(key: &[u8]) -> (usize, u32) {
    let mix = |hash: u64, word: u64| (hash.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let (words, rest) = key.as_chunks();
    let tail = rest.iter().fold(1, |word, &byte| word << 8 | u64::from(byte));
    let hash = words.iter().map(|&word| u64::from_le_bytes(word)).chain([tail, 0]).fold(0, mix);
    ((hash >> 58) as usize % SHARDS, (hash >> 26) as u32 | 1)
}
