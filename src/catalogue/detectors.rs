//! The general detectors, as the manual and the engine list them.

use super::Summary;
use crate::finding::{Effect, Subject};

pub struct Description {
    pub id: &'static str,
    pub title: &'static str,
    /// The usual effect. A finding may have another.
    pub effect: Effect,
    pub subject: Subject,
    pub needs: Needs,
    pub knows: &'static str,
    pub cannot: &'static str,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Needs {
    Inputs,
    Outputs,
    Plan,
}

impl Description {
    pub fn summary(&self) -> Summary {
        let Self { id, title, effect, .. } = *self;
        Summary { id, title, effect, severity: effect.severity(), source: "", needs_stack: self.needs != Needs::Inputs }
    }
}

pub const ALL: &[&Description] = &[
    &KUBERNETES,
    &AZURE_NATIVE,
    &DID_NOT_TAKE,
    &VOLATILE,
    &IGNORE_CHANGES,
    &COMPONENT_OPTION,
    &DECLARED_TWICE,
    &RENAME,
    &STAYS,
    &NOT_PLANNED,
    &RERUN,
    &PHANTOM,
    &UNPLANNED_DRIFT,
];

pub fn is_general(id: &str) -> bool {
    ALL.iter().any(|detector| detector.id == id)
}

pub fn needs_plan(id: &str) -> bool {
    ALL.iter().any(|detector| detector.id == id && detector.needs == Needs::Plan)
}

pub const KUBERNETES: Description = Description {
    id: "general-kubernetes-diff",
    title: "The cluster does not echo an input, so the next preview plans it again",
    effect: Effect::PhantomUpdate,
    subject: Subject::Property,
    needs: Needs::Outputs,
    knows: "The Kubernetes provider compares the inputs with the stored object, cut to their shape, and lists by \
        position. This does the same, for custom resources too, and knows which fields force a replacement. A \
        preview's server dry run gives it outputs before anything is deployed. It names another writer from \
        `managedFields`. It knows that `ignoreChanges` fails on a key with a hyphen or a slash and no dot.",
    cannot: "There is no dry run when an input is unknown, the kind is not installed yet, or the provider is in \
        client-side mode; it then has to wait for a deployment. It does not foresee what a controller will write \
        later, does not look into a Helm `Release`, and is silent on providers 0.25.3 to 3.x, which compare inputs \
        with inputs.",
};

pub const AZURE_NATIVE: Description = Description {
    id: "general-azure-native-not-applied",
    title: "Azure did not apply an input, and no preview will plan it again",
    effect: Effect::MissedDiff,
    subject: Subject::Property,
    needs: Needs::Outputs,
    knows: "The Azure Native provider compares old inputs with new ones, and never with what Azure returned. This \
        reports an output that contradicts its input: another boolean, number, choice or resource id, a tag or an \
        element of a list that is missing, or a missing object that links another resource.",
    cannot: "Azure rewords names, kinds and SKUs, and rounds sizes and counts, so a difference there is doubtful. So \
        is one in free text, or in an input that the SDK may have filled in. It does not see a setting that Azure \
        never returns, or one that stays in force after it was removed from the program.",
};

pub const DID_NOT_TAKE: Description = Description {
    id: "general-input-did-not-take",
    title: "The stored value is not the one that the program asks for",
    effect: Effect::PhantomUpdate,
    subject: Subject::Property,
    needs: Needs::Outputs,
    knows: "It compares each input of a deployed resource with its output. It reports a difference when the \
        provider's facts say that the provider does not forgive it: another value or spelling, a list in another \
        order, a block that is not stored, or a block or value that the server adds to an attribute which is not \
        computed. It also reports one on an attribute that a later release mends, by the provider's changelog.",
    cannot: "Where no fact says how the provider compares an attribute, the finding is doubtful, and hidden unless \
        you ask for it. Without a plan it often cannot tell a value that the cloud overrode from an edit that was \
        missed. It sees nothing on a first preview.",
};

pub const VOLATILE: Description = Description {
    id: "general-volatile-input",
    title: "An input will be different on the next run",
    effect: Effect::PhantomUpdate,
    subject: Subject::VaryingInput,
    needs: Needs::Inputs,
    knows: "It finds the time of this run, as a date with seconds or as seconds or milliseconds since 1970, and a \
        path with a generated name in a temporary folder.",
    cannot: "It takes a time that is more than five minutes old, or that comes from another resource, to be fixed, \
        so it finds none in an old export. It does not know a date without a time, a time plus an offset, or a \
        random value. Two plans show those.",
};

pub const IGNORE_CHANGES: Description = Description {
    id: "general-ignore-changes-no-match",
    title: "A path in `ignoreChanges` matches nothing",
    effect: Effect::PhantomUpdate,
    subject: Subject::ResourceOption,
    needs: Needs::Inputs,
    knows: "It follows each path through the provider's schema and the inputs. It finds snake case, misspellings, \
        an index on an object, a missing index on a list and a key with dots that needs quotes, and suggests the \
        right path. A path to an attribute that is merely unset is fine.",
    cannot: "Without a schema for the type and its major version, it cannot tell a misspelling from an unset \
        attribute, and the finding is doubtful. It does not check the keys of a map.",
};

pub const COMPONENT_OPTION: Description = Description {
    id: "general-ignore-changes-on-component",
    title: "`ignoreChanges` on a component reaches none of its children",
    effect: Effect::PhantomUpdate,
    subject: Subject::ResourceOption,
    needs: Needs::Outputs,
    knows: "Pulumi does not pass `ignoreChanges` on to a component's children. This reports a path on a component \
        when no resource in it ignores a property of that name.",
    cannot: "It is silent if any component of the same type has a child that ignores the name. A packaged component \
        shows the option only if its provider registers it with the option.",
};

pub const DECLARED_TWICE: Description = Description {
    id: "general-declared-twice",
    title: "Two resources manage one object, and disagree about it",
    effect: Effect::RefreshDrift,
    subject: Subject::Property,
    needs: Needs::Outputs,
    knows: "It finds two deployed resources with the same type, provider and id, and reports each input in which they \
        differ. The inputs that could tell two objects apart, such as a parent or a region, must agree.",
    cannot: "It needs the provider's facts, and sees nothing before a deployment. It leaves out lists of plain values, \
        since some types only add their own members to such a list.",
};

pub const RENAME: Description = Description {
    id: "general-rename-without-alias",
    title: "A plan creates and deletes one physical name",
    effect: Effect::HiddenPreview,
    subject: Subject::ResourceOption,
    needs: Needs::Plan,
    knows: "It pairs a create with a delete of the same type and provider, when the two have the same physical name \
        and agree in the inputs that say where they live. That is a resource which was renamed or moved in the \
        program without an alias. The finding gives the alias, and its severity is high.",
    cannot: "It does not see a resource with a generated name or with none, or one whose parent is unknown at preview.",
};

pub const STAYS: Description = Description {
    id: "general-removed-attribute-stays",
    title: "An attribute was removed from the program, and its old value lives on",
    effect: Effect::MissedDiff,
    subject: Subject::Property,
    needs: Needs::Plan,
    knows: "In a plan, it finds an optional and computed attribute that the program dropped while nothing is planned \
        for it and the stored outputs still hold it.",
    cannot: "It needs `--show-sames` to see a resource on which nothing at all is planned, and the provider's facts. \
        It cannot tell whether the old value is also the default. Once the update has run, the old input is gone.",
};

pub const NOT_PLANNED: Description = Description {
    id: "general-edit-not-planned",
    title: "An input changed in meaning, and nothing is planned",
    effect: Effect::MissedDiff,
    subject: Subject::Property,
    needs: Needs::Plan,
    knows: "It compares the old inputs of each resource that is left alone with the new ones, and leaves out an \
        edit that only says what the cloud already holds. After an update, it also finds an edit that did not land. A \
        plan in a file must be made with `--show-sames`.",
    cannot: "It does not see an edit inside a secret. Where the provider normalises the attribute in a way of its \
        own, a removed value may have been the default, or a list may be a set, the finding is doubtful.",
};

pub const RERUN: Description = Description {
    id: "general-input-differs-between-runs",
    title: "An input differs between two previews of one program",
    effect: Effect::PhantomUpdate,
    subject: Subject::VaryingInput,
    needs: Needs::Plan,
    knows: "Given two previews of one stack, it names each input that differs, and says whether it looks like a \
        timestamp, a temporary path, a certificate or a random value. Generated resource names are left out.",
    cannot: "Of two plans in files, it takes your word that the program did not change in between, and it does not \
        see into their secrets. It does not see into unknowns.",
};

pub const PHANTOM: Description = Description {
    id: "general-phantom-diff",
    title: "A change is planned for inputs that have not changed",
    effect: Effect::PhantomUpdate,
    subject: Subject::Property,
    needs: Needs::Plan,
    knows: "It names each phantom that no rule or other detector explains, on any provider. Where the provider can be \
        asked, it finds the fewest fields that cause the change, and tests a fix.",
    cannot: "It sees a phantom only once the resource is deployed. Without the provider, it shows every difference in \
        the planned property, and cannot say which of them the provider minds.",
};

pub const UNPLANNED_DRIFT: Description = Description {
    id: "general-unplanned-drift",
    title: "The cloud changed in a way that no update will undo",
    effect: Effect::MissedDiff,
    subject: Subject::Drift,
    needs: Needs::Plan,
    knows: "It compares what a refresh reads with what was deployed, and reports a field or an element that the program \
        does not declare and that Pulumi therefore leaves alone. It leaves out noise, and what another resource of the \
        stack explains.",
    cannot: "It needs a refresh, and sees only what the provider reads back.",
};
