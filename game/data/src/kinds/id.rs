//! The names by which data, scenes and saves refer to things.

overburden_loader::ids! {
    /// Names a material of the grain world.
    MaterialId: "material", "id";
    /// Names a machine's recipe.
    RecipeId: "recipe", "id";
    /// Names a reaction between two materials.
    ReactionId: "reaction", "id";
    /// Names a trigger.
    TriggerId: "trigger", "id";
    /// Names someone to talk to.
    PersonId: "person", "id";
    /// Names a campaign.
    CampaignId: "campaign", "id";
    /// Names a recipe for generated worlds.
    WorldId: "world", "id";
    /// Names a kind of creature.
    CreatureId: "creature", "id";
}
