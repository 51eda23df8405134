//! An origin is the name under which a log promises only to grow. A restored table cannot keep that
//! promise, so it goes on from the leaves that it has under a new origin, and says so in a signed note.

use forja_core::key::{Family, Key, Range, ordinal};
use forja_keys::Purpose;
use forja_store::{
    Error, Store,
    row::{StoredRow, Write},
    until_uncontended,
};
use forja_tlog::{Checkpoint, Signer, Tree, encode_hash};
use minicbor::{Decode, Encode};

use crate::{Head, Salt, damaged, sequencer::mark_unsigned_leaves};

const TITLE: &str = "forja origin v1";

#[derive(Clone, Encode, Decode)]
pub struct Origin {
    #[n(0)]
    pub name: String,
    /// Its verifier key.
    #[n(1)]
    pub key: String,
    /// How many leaves it took over.
    #[n(2)]
    pub inherited: u64,
    /// The signed note that begins it.
    #[n(3)]
    pub statement: String,
    /// The last one of the origin before it.
    #[n(4)]
    pub previous_checkpoint: Option<String>,
}

fn partition() -> String {
    Family::LOG.of("ORIGINS")
}

/// Oldest first.
pub async fn all(store: &Store) -> Result<Vec<Origin>, Error> {
    store.table().query(Range::whole(partition())).await?.iter().map(StoredRow::value).collect()
}

fn new_signer(store: &Store) -> Result<Signer, Error> {
    let secret = store.keys().secret(Purpose::Log, store.keys().newest_version(Purpose::Log)?)?;
    Signer::new(&format!("forja/{:016x}", rand::random::<u64>()), secret).map_err(damaged)
}

/// Begins the log of a table that has none, and a new origin if the key has gained a version. It is safe
/// to repeat.
pub async fn open(store: &Store) -> Result<(), Error> {
    until_uncontended(|| async {
        match Head::find(store).await? {
            Some(head)
                if head
                    .value
                    .signer(store)?
                    .verifier()
                    .is_the_key_of(new_signer(store)?.verifier()) =>
            {
                Ok(())
            }
            Some(_) => begin(store, None).await.map(drop),
            None => {
                // A salt outlives even a deleted log, so that every receipt stays what it was.
                let is_new = store.table().get(&Salt::row()).await?.is_none();
                let salt = is_new.then(|| Write::create(Salt::row(), &Salt::random()));
                let (head, origin) = first_of(&new_signer(store)?, Tree::empty(), None)?;
                let writes = [Write::create(Head::row(), &head), origin_write(0, &origin)];
                store.table().save(&Vec::from_iter(writes.into_iter().chain(salt))).await
            }
        }
    })
    .await
}

/// What a restored table must know of the log that went on after its backup.
pub struct LaterLog {
    head: Head,
    origins: Vec<Origin>,
}

impl LaterLog {
    pub async fn of(old_table: &Store) -> Result<Self, Error> {
        let head = Head::read(old_table).await?;
        head.signed()?;
        Ok(Self { head, origins: all(old_table).await? })
    }
}

/// Without `later`, the new origin can only name the backup's own last checkpoint.
pub async fn begin_after_restore(store: &Store, later: Option<&LaterLog>) -> Result<Origin, Error> {
    if Head::find(store).await?.is_none() {
        open(store).await?;
    }
    until_uncontended(|| begin(store, later)).await
}

async fn begin(store: &Store, later: Option<&LaterLog>) -> Result<Origin, Error> {
    let (own, mut origins) = (Head::versioned(store).await?, all(store).await?);
    let previous = later.map_or(&own.value, |later| &later.head);
    if let Some(begun) = origins
        .last()
        .filter(|last| last.previous_checkpoint.as_ref() == Some(&previous.checkpoint))
    {
        return Ok(begun.clone());
    }
    let tree = mark_unsigned_leaves(store, &own.value).await?;
    let (head, origin) = first_of(&new_signer(store)?, tree, Some(previous))?;

    // Those that began after the backup are kept too, since readers' cursors may name them.
    let known = origins.len();
    for other in later.iter().flat_map(|later| &later.origins) {
        if origins.iter().all(|origin| origin.name != other.name) {
            origins.push(other.clone());
        }
    }
    origins.push(origin.clone());
    let mut writes = vec![Write::put(Head::row(), &head, Some(own.version))];
    writes.extend(
        origins.iter().enumerate().skip(known).map(|(number, origin)| origin_write(number, origin)),
    );
    store.table().save(&writes).await?;
    Ok(origin)
}

fn origin_write(number: usize, origin: &Origin) -> Write {
    Write::create(Key::new(partition(), ordinal(number as u64)), origin)
}

/// The first head of the signer's origin, and its row.
fn first_of(signer: &Signer, tree: Tree, previous: Option<&Head>) -> Result<(Head, Origin), Error> {
    let (name, key) = (signer.verifier().name().to_owned(), signer.verifier().to_string());
    let words = |tree: Tree| format!("{} {}", tree.size, encode_hash(&tree.root));
    let mut text = format!("{TITLE}\norigin {name}\ntree {}\n", words(tree));
    if let Some(Checkpoint { origin, tree }) = previous.map(Head::signed).transpose()? {
        text += &format!("previous {origin} {}\n", words(tree));
    }
    let checkpoint = signer.sign(&Checkpoint { origin: name.clone(), tree }.to_string());
    let head = Head { key: key.clone(), checkpoint, appended: tree.size };
    let previous_checkpoint = previous.map(|head| head.checkpoint.clone());
    Ok((
        head,
        Origin {
            name,
            key,
            inherited: tree.size,
            statement: signer.sign(&text),
            previous_checkpoint,
        },
    ))
}
