//! Keys in AWS Parameter Store: one `SecureString` for each purpose, under a common path.

use std::collections::BTreeMap;

use aws_config::SdkConfig;
use aws_sdk_ssm::{Client, error::DisplayErrorContext, types::ParameterType};
use secrecy::{ExposeSecret, SecretString};

use crate::{Key, KeyError, Keys, Purpose};

/// Keys as they are stored.
pub type Texts = BTreeMap<Purpose, SecretString>;

fn parameter_name(path: &str, name: &str) -> String {
    format!("{}/{name}", path.trim_end_matches('/'))
}

fn failure(error: impl std::error::Error) -> KeyError {
    KeyError::ParameterStore(DisplayErrorContext(error).to_string())
}

/// Reads the keys in one call, and fails unless every generated one is there.
pub async fn read(aws: &SdkConfig, path: &str, purposes: &[Purpose]) -> Result<Keys, KeyError> {
    let texts = texts(aws, path, purposes).await?;
    check_complete(&texts, purposes)?;
    texts
        .iter()
        .map(|(purpose, text)| Ok((*purpose, Key::parse(*purpose, text.expose_secret())?)))
        .collect()
}

pub fn check_complete(texts: &Texts, purposes: &[Purpose]) -> Result<(), KeyError> {
    let missing =
        purposes.iter().find(|purpose| purpose.is_generated() && !texts.contains_key(purpose));
    missing.map_or(Ok(()), |purpose| Err(KeyError::Missing(*purpose)))
}

/// Gives a generated key a new newest version.
pub async fn raise(aws: &SdkConfig, path: &str, purpose: Purpose) -> Result<(), KeyError> {
    let text =
        texts(aws, path, &[purpose]).await?.remove(&purpose).ok_or(KeyError::Missing(purpose))?;
    replace(aws, path, purpose.name(), &Key::raised(purpose, text.expose_secret())?).await
}

/// Those of the keys that are there.
pub async fn texts(aws: &SdkConfig, path: &str, purposes: &[Purpose]) -> Result<Texts, KeyError> {
    let names = Vec::from_iter(purposes.iter().map(|purpose| purpose.name()));
    let values = values(aws, path, &names).await?;
    Ok(purposes.iter().zip(values).filter_map(|(purpose, text)| Some((*purpose, text?))).collect())
}

/// One for each name, in their order.
pub async fn values(
    aws: &SdkConfig,
    path: &str,
    names: &[&str],
) -> Result<Vec<Option<SecretString>>, KeyError> {
    if names.is_empty() {
        return Ok(Vec::new());
    }
    let names = Vec::from_iter(names.iter().map(|name| parameter_name(path, name)));
    let call =
        Client::new(aws).get_parameters().set_names(Some(names.clone())).with_decryption(true);
    // The full error of a reply that failed to parse would quote the reply, keys and all.
    let reply = call.send().await.map_err(|error| match error.raw_response() {
        Some(response) if response.status().is_success() => {
            KeyError::ParameterStore(error.to_string())
        }
        _ => failure(error),
    })?;
    let value = |name: &String| {
        let parameter = reply.parameters().iter().find(|found| found.name() == Some(name))?;
        parameter.value().map(SecretString::from)
    };
    Ok(names.iter().map(value).collect())
}

pub async fn replace(aws: &SdkConfig, path: &str, name: &str, text: &str) -> Result<(), KeyError> {
    let call = Client::new(aws).put_parameter().name(parameter_name(path, name));
    call.r#type(ParameterType::SecureString)
        .value(text)
        .overwrite(true)
        .send()
        .await
        .map(drop)
        .map_err(failure)
}

/// Stores a key unless it exists, and says whether it did. It never overwrites one.
pub async fn create(
    aws: &SdkConfig,
    path: &str,
    purpose: Purpose,
    text: &str,
) -> Result<bool, KeyError> {
    let call = Client::new(aws).put_parameter().name(parameter_name(path, purpose.name()));
    match call.r#type(ParameterType::SecureString).value(text).overwrite(false).send().await {
        Ok(_) => Ok(true),
        Err(error)
            if error
                .as_service_error()
                .is_some_and(|error| error.is_parameter_already_exists()) =>
        {
            Ok(false)
        }
        Err(error) => Err(failure(error)),
    }
}
