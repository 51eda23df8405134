//! The checks that only read how AWS is set up.

use super::{Finding, Patient, fault};
use crate::{
    keys,
    stack::{
        functions::{LEAST_CONCURRENCY, MORE_CONCURRENCY},
        table::Safeguard,
    },
};

pub(super) async fn concurrency(patient: &Patient) -> Finding {
    let concurrency = patient.stack.concurrency().await?;
    let seen = format!("{concurrency} functions can run at once");
    if concurrency < LEAST_CONCURRENCY {
        return Err(fault(
            format!("only {seen}, so a burst of logins would hold payments up"),
            MORE_CONCURRENCY,
        ));
    }
    Ok(seen)
}

pub(super) async fn backups(patient: &Patient) -> Finding {
    let (table, mut lacking) = (patient.stack.table(), Vec::new());
    for safeguard in Safeguard::ALL {
        let is_wanted = safeguard != Safeguard::DeletionProtection
            || patient.deployment.parameters.are_for_production();
        if is_wanted && !table.has(safeguard).await? {
            lacking.push(safeguard.name());
        }
    }
    if !lacking.is_empty() {
        return Err(fault(
            format!("the table {} lacks {}", table.name, lacking.join(" and ")),
            "Turn that on in the table's settings, in DynamoDB's console.",
        ));
    }
    Ok("the table can be restored to a point in time".to_owned())
}

pub(super) async fn copy_of_keys(patient: &Patient) -> Finding {
    if !keys::have_a_copy(&patient.stack).await? {
        return Err(fault(
            "the keys have not been exported as they are now, and a backup is useless without them",
            keys::how_to_copy(&patient.stack),
        ));
    }
    Ok("they have been exported as they are now".to_owned())
}

pub(super) async fn alarms(patient: &Patient) -> Finding {
    let topic = patient.deployment.outputs.of("AlarmTopic");
    let call =
        aws_sdk_sns::Client::new(&patient.stack.aws).list_subscriptions_by_topic().topic_arn(topic);
    let subscriptions = call.into_paginator().items().send().try_collect().await?;
    // In place of its ARN, one that is not confirmed has words that say so.
    let confirmed = subscriptions
        .iter()
        .filter(|each| each.subscription_arn().is_some_and(|arn| arn.starts_with("arn:")))
        .count();
    let cure = match patient.deployment.parameters.of("AlarmEmail") {
        _ if confirmed > 0 => {
            return Ok(format!(
                "{} them",
                crate::words::counted(confirmed, "subscriber hears", "subscribers hear")
            ));
        }
        "" => format!("Run `{} PARAMETERS=AlarmEmail=ADDRESS`.", patient.deploy_again()),
        address => format!(
            "Open the link that AWS e-mailed to {address}. If it has expired, subscribe that address to {topic} in SNS's console."
        ),
    };
    Err(fault("nobody has confirmed a subscription, so nobody would hear an alarm", cure))
}
