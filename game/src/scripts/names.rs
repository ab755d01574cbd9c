//! The item script's fields that name a kind of item and a pose. Scenes store the names, so a game's lists may change.

use fyrox::core::reflect::prelude::*;
use fyrox::core::type_traits::prelude::*;
use fyrox::core::visitor::prelude::*;

/// The name of an [`ItemKind`](crate::items::ItemKind).
#[derive(Clone, Debug, Default, PartialEq, Eq, Reflect, TypeUuidProvider)]
#[type_uuid(id = "5b0e6c1d-83a4-4f27-9d56-c1e7a2f4b903")]
pub struct KindName(pub String);

/// The name of a [`Pose`](crate::items::Pose).
#[derive(Clone, Debug, Default, PartialEq, Eq, Reflect, TypeUuidProvider)]
#[type_uuid(id = "a7c3f918-2d60-4b85-8e14-69f0d5b2c7a1")]
pub struct PoseName(pub String);

/// Scenes of earlier releases store a position in one of these two lists, which therefore never change.
const NUMBERED_KINDS: &str = "red-cube green-cube blue-cube yellow-cube row-rocket column-rocket box stone vase \
    cracked-vase one two three four five six seven eight nine red-bubble green-bubble blue-bubble yellow-bubble \
    steel-bubble lightning-bubble star-bubble bomb-bubble standard-block paper-block magnet-block goo-block \
    temple-block rosie unknown purple-cube tnt red-prism green-prism blue-prism yellow-prism purple-prism double-box \
    triple-box balloon red-balloon green-balloon blue-balloon yellow-balloon purple-balloon duck ice grass \
    thick-grass slime hive honey chalice-box chalice";
const NUMBERED_POSES: &str = "plain rocket-badge flying below-ten ten above-ten cap walking pushing from-behind \
    walking-away pushing-away falling cheering tnt-badge prism-badge open ornament";

impl Visit for KindName {
    fn visit(&mut self, field: &str, visitor: &mut Visitor) -> VisitResult {
        visit_name(&mut self.0, NUMBERED_KINDS, field, visitor)
    }
}

impl Visit for PoseName {
    fn visit(&mut self, field: &str, visitor: &mut Visitor) -> VisitResult {
        visit_name(&mut self.0, NUMBERED_POSES, field, visitor)
    }
}

fn visit_name(name: &mut String, numbered: &str, field: &str, visitor: &mut Visitor) -> VisitResult {
    let mut region = visitor.enter_region(field)?;
    let mut number = 0_u32;
    if region.is_reading() && number.visit("Id", &mut region).is_ok() {
        numbered.split(' ').nth(number as usize).unwrap_or_default().clone_into(name);
        return Ok(());
    }
    name.visit("Name", &mut region)
}
