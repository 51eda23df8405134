# `make template` writes this file from base.yaml and from what the functions declare.
AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: Forja, an economy server for games

Parameters:
  Stage:
    Type: String
    Default: production
    AllowedValues: [development, staging, production]
    Description: Tags the table and the functions. Only production protects the table from deletion.
  CorsOrigins:
    Type: String
    Default: ""
    AllowedPattern: '^([^\s,]*[^\s,/](,[^\s,]*[^\s,/])*)?$'
    ConstraintDescription: must be origins such as https://game.example.com, with no space or final slash
    Description: Origins besides the stack's own web client that may call the API, separated by commas.
  AlarmEmail:
    Type: String
    Default: ""
    Description: Who hears of alarms. They get an e-mail to confirm first. Production needs one.
  MailFrom:
    Type: String
    Default: ""
    Description: An address that SES has verified. Production needs one, since nobody can pay or sell without mail.
  WebUrl:
    Type: String
    Default: ""
    Description: Where links in e-mails lead, if not to the stack's own web client.
  Architecture:
    Type: String
    Default: arm64
    AllowedValues: [arm64, x86_64]
    Description: Must be the one that the functions were built for.
  LogRetentionDays:
    Type: Number
    Default: 30
    AllowedValues: [7, 14, 30, 90, 180, 365]
  RequestsPerSecond:
    Type: Number
    Default: 1000
    MinValue: 1
    Description: The gateway answers 429 beyond this, on each route. It bounds the bill.
  LoginsPerSecond:
    Type: Number
    Default: 100
    MinValue: 1
    Description: The same for logging in and registering, which keep an instance busy for much longer.
  ExistingTableStream:
    Type: String
    Default: ""
    Description: >-
      The stream of the table <stack>-economy, if that is older than the stack, as a restored one is.
      `make deploy` sets it.
  AdMobAdUnits:
    Type: String
    Default: ""
    Description: The ids of your rewarded ad units, separated by commas. Empty leaves ads off.
  WebAdsPublisherId:
    Type: String
    Default: ""
    AllowedPattern: "^(ca-pub-[0-9]+)?$"
    Description: Your AdSense publisher id, as in ca-pub-1234567890123456. Empty leaves ads on the web off.
  LinkScheme:
    Type: String
    Default: mwidle
    AllowedPattern: "^[a-z][a-z0-9+.-]*$"
    Description: The scheme of links that open the game's own app.
  OidcProviders:
    Type: String
    Default: ""
    AllowedPattern: '^((google:[^\s,@]+|apple:[^\s,@]+|[A-Za-z0-9_-]{1,32}:[^\s,]+@https://[^\s,@]+)(,|$))*$'
    ConstraintDescription: must be like google:CLIENT_ID,apple:BUNDLE_ID,name:AUDIENCE@https://issuer
    Description: Whose OpenID Connect tokens sign players in, separated by commas. Empty leaves that off.

Rules:
  ProductionIsHeardAndCanMail:
    RuleCondition: !Equals [!Ref Stage, production]
    Assertions:
      - Assert: !Not [!Equals [!Ref AlarmEmail, ""]]
        AssertDescription: A production stack needs someone to hear its alarms. Set AlarmEmail.
      - Assert: !Not [!Equals [!Ref MailFrom, ""]]
        AssertDescription: A production stack needs a sender for its mail. Set MailFrom.

Conditions:
  CreatesTable: !Equals [!Ref ExistingTableStream, ""]
  IsProduction: !Equals [!Ref Stage, production]
  HasCorsOrigins: !Not [!Equals [!Ref CorsOrigins, ""]]
  HasAlarmEmail: !Not [!Equals [!Ref AlarmEmail, ""]]
  HasWebUrl: !Not [!Equals [!Ref WebUrl, ""]]

Globals:
  Function:
    Tags: { Stage: !Ref Stage }
    Runtime: provided.al2023
    Handler: bootstrap
    Architectures: [!Ref Architecture]
    MemorySize: 256
    # Just under the gateway's 30, so that a function outlives its own retries and can say so.
    Timeout: 29
    Environment:
      Variables:
        FORJA_KEYS_PATH: !Sub /forja/${AWS::StackName}
        FORJA_WEB_URL: !If [HasWebUrl, !Ref WebUrl, !Sub "https://${WebDistribution.DomainName}"]

Outputs:
  WebUrl:
    Value: !Sub https://${WebDistribution.DomainName}
  WebBucket:
    Value: !Ref WebBucket
  ApiUrl:
    Value: !Sub https://${Api}.execute-api.${AWS::Region}.${AWS::URLSuffix}
  AlarmTopic:
    Description: Every alarm goes here.
    Value: !Ref AlarmTopic

# Last, because the functions' resources are appended to it.
Resources:
  # `forja dev` creates its table from this definition too. Everything else knows the table by its
  # name, since a restored one is not this resource.
  Table:
    Type: AWS::DynamoDB::Table
    Condition: CreatesTable
    DeletionPolicy: Retain
    UpdateReplacePolicy: Retain
    Properties:
      TableName: !Sub ${AWS::StackName}-economy
      BillingMode: PAY_PER_REQUEST
      DeletionProtectionEnabled: !If [IsProduction, true, false]
      Tags: [{ Key: Stage, Value: !Ref Stage }]
      PointInTimeRecoverySpecification:
        PointInTimeRecoveryEnabled: true
      TimeToLiveSpecification:
        AttributeName: expires
        Enabled: true
      StreamSpecification:
        StreamViewType: NEW_IMAGE
      AttributeDefinitions:
        - { AttributeName: pk, AttributeType: S }
        - { AttributeName: sk, AttributeType: S }
        - { AttributeName: pk1, AttributeType: S }
        - { AttributeName: sk1, AttributeType: S }
        - { AttributeName: pk2, AttributeType: S }
        - { AttributeName: sk2, AttributeType: S }
        - { AttributeName: pk3, AttributeType: S }
        - { AttributeName: sk3, AttributeType: S }
        - { AttributeName: pk4, AttributeType: S }
        - { AttributeName: sk4, AttributeType: S }
      KeySchema:
        - { AttributeName: pk, KeyType: HASH }
        - { AttributeName: sk, KeyType: RANGE }
      GlobalSecondaryIndexes:
        - IndexName: gsi1
          KeySchema:
            - { AttributeName: pk1, KeyType: HASH }
            - { AttributeName: sk1, KeyType: RANGE }
          Projection: { ProjectionType: KEYS_ONLY }
        - IndexName: gsi2
          KeySchema:
            - { AttributeName: pk2, KeyType: HASH }
            - { AttributeName: sk2, KeyType: RANGE }
          Projection: { ProjectionType: KEYS_ONLY }
        - IndexName: gsi3
          KeySchema:
            - { AttributeName: pk3, KeyType: HASH }
            - { AttributeName: sk3, KeyType: RANGE }
          Projection: { ProjectionType: KEYS_ONLY }
        - IndexName: gsi4
          KeySchema:
            - { AttributeName: pk4, KeyType: HASH }
            - { AttributeName: sk4, KeyType: RANGE }
          Projection: { ProjectionType: KEYS_ONLY }

  Api:
    Type: AWS::Serverless::HttpApi
    Properties:
      DefaultRouteSettings:
        ThrottlingRateLimit: !Ref RequestsPerSecond
        ThrottlingBurstLimit: !Ref RequestsPerSecond
      RouteSettings:
        # Every function draws on one pool of instances, which these must not be able to empty.
        "ANY /api/auth/{proxy+}":
          ThrottlingRateLimit: !Ref LoginsPerSecond
          ThrottlingBurstLimit: !Ref LoginsPerSecond
        "POST /api/auth/refresh":
          ThrottlingRateLimit: !Ref RequestsPerSecond
          ThrottlingBurstLimit: !Ref RequestsPerSecond
        "POST /api/auth/password-reset": { ThrottlingRateLimit: 5, ThrottlingBurstLimit: 10 }
        # Half a megabyte, for anyone who asks.
        "GET /openapi.json": { ThrottlingRateLimit: 1, ThrottlingBurstLimit: 10 }
      # SAM takes a function under AllowOrigins for the whole configuration, and drops the other keys.
      CorsConfiguration: !If
        - HasCorsOrigins
        - AllowOrigins: !Split [",", !Sub "https://${WebDistribution.DomainName},${CorsOrigins}"]
          AllowMethods: [GET, POST, PUT, DELETE]
          AllowHeaders: [authorization, content-type, idempotency-key]
          ExposeHeaders: [retry-after, x-request-id]
          MaxAge: 7200
        - AllowOrigins: [!Sub "https://${WebDistribution.DomainName}"]
          AllowMethods: [GET, POST, PUT, DELETE]
          AllowHeaders: [authorization, content-type, idempotency-key]
          ExposeHeaders: [retry-after, x-request-id]
          MaxAge: 7200

  WebBucket:
    Type: AWS::S3::Bucket
  WebAccess:
    Type: AWS::CloudFront::OriginAccessControl
    Properties:
      OriginAccessControlConfig:
        Name: !Sub ${AWS::StackName}-${AWS::Region}-web
        OriginAccessControlOriginType: s3
        SigningBehavior: always
        SigningProtocol: sigv4
  WebBucketPolicy:
    Type: AWS::S3::BucketPolicy
    Properties:
      Bucket: !Ref WebBucket
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: { Service: cloudfront.amazonaws.com }
            Action: s3:GetObject
            Resource: !Sub ${WebBucket.Arn}/*
            Condition:
              StringEquals:
                AWS:SourceArn: !Sub arn:${AWS::Partition}:cloudfront::${AWS::AccountId}:distribution/${WebDistribution}
  WebDistribution:
    Type: AWS::CloudFront::Distribution
    Properties:
      DistributionConfig:
        Enabled: true
        HttpVersion: http2and3
        DefaultRootObject: index.html
        Origins:
          - Id: web
            DomainName: !GetAtt WebBucket.RegionalDomainName
            OriginAccessControlId: !Ref WebAccess
            S3OriginConfig: { OriginAccessIdentity: "" }
        DefaultCacheBehavior:
          TargetOriginId: web
          ViewerProtocolPolicy: redirect-to-https
          Compress: true
          # AWS's managed CachingOptimized and SecurityHeadersPolicy.
          CachePolicyId: 658327ea-f89d-4fab-a63d-7e88639e58f6
          ResponseHeadersPolicyId: 67f7725c-6f97-4210-82d7-5512b31e9d03
        # S3 answers 403 for a path that is one of the client's own screens.
        CustomErrorResponses:
          - { ErrorCode: 403, ResponseCode: 200, ResponsePagePath: /index.html, ErrorCachingMinTTL: 0 }

  AlarmTopic:
    Type: AWS::SNS::Topic
  AlarmSubscription:
    Type: AWS::SNS::Subscription
    Condition: HasAlarmEmail
    Properties: { TopicArn: !Ref AlarmTopic, Protocol: email, Endpoint: !Ref AlarmEmail }
  ErrorsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The API is answering with server errors, or is under maintenance.
      Namespace: AWS/ApiGateway
      MetricName: 5xx
      Dimensions: [{ Name: ApiId, Value: !Ref Api }]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 5
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]
  MailFailuresAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: SES refused an e-mail. Run forja doctor.
      Namespace: !Sub Forja/${AWS::StackName}
      MetricName: MailFailures
      Statistic: Sum
      Period: 900
      EvaluationPeriods: 1
      Threshold: 0
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]
  RefundsOwedAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: A refund has been owed for half an hour. See the orders that need a person.
      Namespace: !Sub Forja/${AWS::StackName}
      MetricName: RefundsOwed
      Statistic: Minimum
      Period: 1800
      EvaluationPeriods: 1
      Threshold: 0
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]
  DisputesAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: A payment is disputed or was taken back. See the orders that need a person.
      Namespace: !Sub Forja/${AWS::StackName}
      MetricName: Disputes
      Statistic: Maximum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 0
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]
  UnsettledOrderAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: An order is still open half an hour after its hold ended.
      Namespace: !Sub Forja/${AWS::StackName}
      MetricName: OldestUnsettledOrder
      Statistic: Maximum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 1800
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  PaymentsQueue:
    Type: AWS::SQS::Queue
    Properties:
      QueueName: !Sub ${AWS::StackName}-payments
      # Six times its worker's timeout.
      VisibilityTimeout: 180
      RedrivePolicy:
        deadLetterTargetArn: !GetAtt PaymentsDeadLetters.Arn
        maxReceiveCount: 5
  PaymentsAgeAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: A message has waited ten minutes for settlement. Run forja doctor.
      Namespace: AWS/SQS
      MetricName: ApproximateAgeOfOldestMessage
      Dimensions: [{ Name: QueueName, Value: !GetAtt PaymentsQueue.QueueName }]
      Statistic: Maximum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 600
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]
  PaymentsDeadLetters:
    Type: AWS::SQS::Queue
    Properties:
      QueueName: !Sub ${AWS::StackName}-payments-dead
      MessageRetentionPeriod: 1209600
  PaymentsDeadLettersAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: Messages of the payments queue failed for good. Redrive them.
      Namespace: AWS/SQS
      MetricName: ApproximateNumberOfMessagesVisible
      Dimensions: [{ Name: QueueName, Value: !GetAtt PaymentsDeadLetters.QueueName }]
      Statistic: Maximum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 0
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  EventsQueue:
    Type: AWS::SQS::Queue
    Properties:
      QueueName: !Sub ${AWS::StackName}-events
      # Six times its worker's timeout.
      VisibilityTimeout: 180
      RedrivePolicy:
        deadLetterTargetArn: !GetAtt EventsDeadLetters.Arn
        maxReceiveCount: 5
  EventsAgeAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: A message has waited ten minutes for fanout. Run forja doctor.
      Namespace: AWS/SQS
      MetricName: ApproximateAgeOfOldestMessage
      Dimensions: [{ Name: QueueName, Value: !GetAtt EventsQueue.QueueName }]
      Statistic: Maximum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 600
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]
  EventsDeadLetters:
    Type: AWS::SQS::Queue
    Properties:
      QueueName: !Sub ${AWS::StackName}-events-dead
      MessageRetentionPeriod: 1209600
  EventsDeadLettersAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: Messages of the events queue failed for good. Redrive them.
      Namespace: AWS/SQS
      MetricName: ApproximateNumberOfMessagesVisible
      Dimensions: [{ Name: QueueName, Value: !GetAtt EventsDeadLetters.QueueName }]
      Statistic: Maximum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 0
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  BadSignatures:
    Type: AWS::Logs::MetricFilter
    Properties:
      LogGroupName: !Ref WebhookLogs
      FilterPattern: '{ $.code = "BAD_SIGNATURE" }'
      MetricTransformations:
        - MetricNamespace: !Sub Forja/${AWS::StackName}
          MetricName: BadSignatures
          MetricValue: "1"
  BadSignaturesAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: Mercado Pago's webhooks are being refused. Run forja mercadopago check.
      Namespace: !Sub Forja/${AWS::StackName}
      MetricName: BadSignatures
      Statistic: Sum
      Period: 900
      EvaluationPeriods: 1
      Threshold: 2
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  AuditProblems:
    Type: AWS::Logs::MetricFilter
    Properties:
      LogGroupName: !Ref AuditorLogs
      FilterPattern: '{ $.code = "AUDIT_PROBLEM" }'
      MetricTransformations:
        - MetricNamespace: !Sub Forja/${AWS::StackName}
          MetricName: AuditProblems
          MetricValue: "1"
  AuditProblemsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The scheduled audit has found a problem. Read it on the dashboard, and run forja audit.
      Namespace: !Sub Forja/${AWS::StackName}
      MetricName: AuditProblems
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 0
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  AccountFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/account
      Environment:
        Variables:
          FORJA_MAIL_FROM: !Ref MailFrom
          FORJA_OIDC_PROVIDERS: !Ref OidcProviders
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
      Events:
        AnyApiAdminImportsProxy:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/admin/imports/{proxy+}
          Type: HttpApi
        AnyApiAuthProxy:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/auth/{proxy+}
          Type: HttpApi
        AnyApiMe:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/me
          Type: HttpApi
        AnyApiMeBirthDate:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/me/birth-date
          Type: HttpApi
        AnyApiMeClientSeed:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/me/client-seed
          Type: HttpApi
        AnyApiMeIdentities:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/me/identities
          Type: HttpApi
        AnyApiMeLimits:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/me/limits
          Type: HttpApi
        AnyApiMePause:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/me/pause
          Type: HttpApi
        AnyApiMeSelfExclusion:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/me/self-exclusion
          Type: HttpApi
        AnyApiServerSessions:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/server/sessions
          Type: HttpApi
        PostApiAuthPasswordReset:
          Properties:
            ApiId: !Ref Api
            Method: POST
            Path: /api/auth/password-reset
          Type: HttpApi
        PostApiAuthRefresh:
          Properties:
            ApiId: !Ref Api
            Method: POST
            Path: /api/auth/refresh
          Type: HttpApi
      LoggingConfig:
        LogGroup: !Ref AccountLogs
      MemorySize: 1769
      Policies:
      - Statement:
        - Action:
          - dynamodb:DeleteItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - INVITE#*
              - SESSION#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:GetItem
          - dynamodb:BatchGetItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - CONTENT#*
              - EMAIL#*
              - ENTRY#*
              - IDENTITY#*
              - INVITE#*
              - KEY#*
              - METER#*
              - PLAYER#*
              - PROFILE#*
              - SECRET#*
              - SESSION#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:PutItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - EMAIL#*
              - ENTRY#*
              - IDENTITY#*
              - METER#*
              - PLAYER#*
              - PROFILE#*
              - SECRET#*
              - SESSION#*
              - STAFF#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action: ses:SendEmail
          Effect: Allow
          Resource:
          - !Sub arn:${AWS::Partition}:ses:${AWS::Region}:${AWS::AccountId}:identity/*
          - !Sub arn:${AWS::Partition}:ses:${AWS::Region}:${AWS::AccountId}:configuration-set/*
        - Action: ssm:GetParameters
          Effect: Allow
          Resource:
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/tokens
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/entry-ids
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/seeds
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/totp

  AccountLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/account
      RetentionInDays: !Ref LogRetentionDays

  AccountMailFailures:
    Type: AWS::Logs::MetricFilter
    Properties:
      FilterPattern: '{ $.code = "MAIL_FAILED" }'
      LogGroupName: !Ref AccountLogs
      MetricTransformations:
      - MetricName: MailFailures
        MetricNamespace: !Sub Forja/${AWS::StackName}
        MetricValue: '1'

  AdminFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/admin
      Environment:
        Variables:
          FORJA_QUEUE_PREFIX: !Sub https://sqs.${AWS::Region}.${AWS::URLSuffix}/${AWS::AccountId}/${AWS::StackName}-
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
      Events:
        AnyApiAdminAbuseReports:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/admin/abuse-reports
          Type: HttpApi
        AnyApiAdminAbuseReportsProxy:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/admin/abuse-reports/{proxy+}
          Type: HttpApi
        AnyApiAdminActs:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/admin/acts
          Type: HttpApi
        AnyApiAdminApprovals:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/admin/approvals
          Type: HttpApi
        AnyApiAdminApprovalsProxy:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/admin/approvals/{proxy+}
          Type: HttpApi
        AnyApiAdminBroadcasts:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/admin/broadcasts
          Type: HttpApi
        AnyApiAdminCatalogProxy:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/admin/catalog/{proxy+}
          Type: HttpApi
        AnyApiAdminContent:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/admin/content
          Type: HttpApi
        AnyApiAdminContentProxy:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/admin/content/{proxy+}
          Type: HttpApi
        AnyApiAdminInvitations:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/admin/invitations
          Type: HttpApi
        AnyApiAdminKeys:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/admin/keys
          Type: HttpApi
        AnyApiAdminKeysProxy:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/admin/keys/{proxy+}
          Type: HttpApi
        AnyApiAdminPlayersIdBan:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/admin/players/{id}/ban
          Type: HttpApi
        AnyApiAdminPlayersIdConfirmAge:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/admin/players/{id}/confirm-age
          Type: HttpApi
        AnyApiAdminPlayersIdGrant:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/admin/players/{id}/grant
          Type: HttpApi
        AnyApiAdminPlayersIdGuardianConsent:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/admin/players/{id}/guardian-consent
          Type: HttpApi
        AnyApiAdminPlayersIdTransactions:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/admin/players/{id}/transactions
          Type: HttpApi
        AnyApiAdminStaff:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/admin/staff
          Type: HttpApi
        AnyApiAdminStaffProxy:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/admin/staff/{proxy+}
          Type: HttpApi
        AnyApiAdminSwitches:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/admin/switches
          Type: HttpApi
      LoggingConfig:
        LogGroup: !Ref AdminLogs
      MemorySize: 1769
      Policies:
      - Statement:
        - Action:
          - dynamodb:DeleteItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - PLAYER#*
              - STAFF#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:GetItem
          - dynamodb:BatchGetItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - ABUSE#*
              - APPROVAL#*
              - BUY#*
              - CONTENT#*
              - ENTRY#*
              - KEY#*
              - LISTING#*
              - METER#*
              - ORDER#*
              - PLAYER#*
              - PROFILE#*
              - RECEIPT#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:PutItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - ABUSE#*
              - APPROVAL#*
              - BROADCASTS#*
              - BUY#*
              - CONTENT#*
              - ENTRY#*
              - INVITE#*
              - KEY#*
              - LISTING#*
              - METER#*
              - ORDER#*
              - PAYMENT#*
              - PLAYER#*
              - RECEIPT#*
              - STAFF#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:Query
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - STAFF#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:Query
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - ATTENTION#ABUSE
              - ATTENTION#APPROVALS
              - KEYS#ALL
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/gsi4
        - Action: sqs:SendMessage
          Effect: Allow
          Resource: !GetAtt PaymentsQueue.Arn
        - Action: ssm:GetParameters
          Effect: Allow
          Resource:
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/tokens
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/entry-ids

  AdminLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/admin
      RetentionInDays: !Ref LogRetentionDays

  AdsFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/ads
      Environment:
        Variables:
          FORJA_ADMOB_AD_UNITS: !Ref AdMobAdUnits
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
          FORJA_WEB_ADS_PUBLISHER_ID: !Ref WebAdsPublisherId
      Events:
        AnyApiAds:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/ads
          Type: HttpApi
        AnyApiAdsProxy:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/ads/{proxy+}
          Type: HttpApi
        AnyApiWebhooksAdmob:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/webhooks/admob
          Type: HttpApi
      LoggingConfig:
        LogGroup: !Ref AdsLogs
      Policies:
      - Statement:
        - Action:
          - dynamodb:GetItem
          - dynamodb:BatchGetItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - CONTENT#*
              - ENTRY#*
              - PLAYER#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:PutItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - ENTRY#*
              - PLAYER#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action: ssm:GetParameters
          Effect: Allow
          Resource:
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/tokens
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/entry-ids

  AdsLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/ads
      RetentionInDays: !Ref LogRetentionDays

  AuctionsFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/auctions
      Environment:
        Variables:
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
      Events:
        AnyApiMarketAuctions:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/market/auctions
          Type: HttpApi
        AnyApiMarketAuctionsProxy:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/market/auctions/{proxy+}
          Type: HttpApi
      LoggingConfig:
        LogGroup: !Ref AuctionsLogs
      Policies:
      - Statement:
        - Action:
          - dynamodb:GetItem
          - dynamodb:BatchGetItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - AUCTION#*
              - BID#*
              - CONTENT#*
              - ENTRY#*
              - PLAYER#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:PutItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - AUCTION#*
              - BID#*
              - ENTRY#*
              - PLAYER#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:Query
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - AUCTIONS#*
              - BIDDING#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/gsi1
        - Action:
          - dynamodb:Query
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - AUCTIONED#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/gsi2
        - Action:
          - dynamodb:Query
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - AUCTIONS#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/gsi4
        - Action: ssm:GetParameters
          Effect: Allow
          Resource:
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/tokens
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/entry-ids

  AuctionsLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/auctions
      RetentionInDays: !Ref LogRetentionDays

  BackOfficeFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/back-office
      Environment:
        Variables:
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
      Events:
        AnyApiAdminCopiesProxy:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/admin/copies/{proxy+}
          Type: HttpApi
        AnyApiAdminDashboard:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/admin/dashboard
          Type: HttpApi
        AnyApiAdminDashboardProxy:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/admin/dashboard/{proxy+}
          Type: HttpApi
        AnyApiAdminMarketProxy:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/admin/market/{proxy+}
          Type: HttpApi
        AnyApiAdminPlayers:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/admin/players
          Type: HttpApi
        AnyApiAdminPlayersId:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/admin/players/{id}
          Type: HttpApi
        AnyApiAdminPlayersIdLedger:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/admin/players/{id}/ledger
          Type: HttpApi
      LoggingConfig:
        LogGroup: !Ref BackOfficeLogs
      Policies:
      - Statement:
        - Action:
          - dynamodb:GetItem
          - dynamodb:BatchGetItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - AUCTION#*
              - AUDIT#*
              - BID#*
              - BUY#*
              - CASHOUT#*
              - CONTENT#*
              - EMAIL#*
              - ENTRY#*
              - IDENTITY#*
              - KEY#*
              - LISTING#*
              - LOG#*
              - ORDER#*
              - PAIR#*
              - PLAYER#*
              - PROFILE#*
              - REASONS#*
              - RENTAL#*
              - SUMS#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:Query
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - PLAYER#*
              - SUMS#*
              - TRAIL#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:Query
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - AUCTIONS#*
              - BIDDING#*
              - BUYS#*
              - LEDGER#*
              - NAMES#ALL
              - RENTALS#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/gsi1
        - Action:
          - dynamodb:Query
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - ESCROWS#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/gsi2
        - Action:
          - dynamodb:Query
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - ATTENTION#CASHOUTS
              - ATTENTION#ORDERS
              - ATTENTION#PAIRS
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/gsi4
        - Action: ssm:GetParameters
          Effect: Allow
          Resource:
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/tokens

  BackOfficeLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/back-office
      RetentionInDays: !Ref LogRetentionDays

  BuyOrdersFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/buy-orders
      Environment:
        Variables:
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
      Events:
        AnyApiMarketBuyOrders:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/market/buy-orders
          Type: HttpApi
        AnyApiMarketBuyOrdersProxy:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/market/buy-orders/{proxy+}
          Type: HttpApi
        AnyApiMarketOffers:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/market/offers
          Type: HttpApi
        AnyApiMarketOffersProxy:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/market/offers/{proxy+}
          Type: HttpApi
        AnyApiMarketWatches:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/market/watches
          Type: HttpApi
        AnyApiMarketWatchesProxy:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/market/watches/{proxy+}
          Type: HttpApi
      LoggingConfig:
        LogGroup: !Ref BuyOrdersLogs
      Policies:
      - Statement:
        - Action:
          - dynamodb:DeleteItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - SELLER#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:GetItem
          - dynamodb:BatchGetItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - BUY#*
              - CONTENT#*
              - ENTRY#*
              - LISTING#*
              - OFFER#*
              - ORDER#*
              - PLAYER#*
              - SELLER#*
              - WATCH#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:PutItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - BUY#*
              - ENTRY#*
              - LISTING#*
              - OFFER#*
              - ORDER#*
              - PAYMENT#*
              - PLAYER#*
              - SELLER#*
              - WATCH#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:Query
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - BUYS#*
              - OFFERS#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/gsi1
        - Action:
          - dynamodb:Query
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - BIDS#*
              - OFFERED#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/gsi2
        - Action:
          - dynamodb:Query
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - BUYS#OPEN
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/gsi4
        - Action: ssm:GetParameters
          Effect: Allow
          Resource:
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/tokens
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/entry-ids
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/seller-tokens
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/mercadopago

  BuyOrdersLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/buy-orders
      RetentionInDays: !Ref LogRetentionDays

  CashOutFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/cash-out
      Environment:
        Variables:
          FORJA_MAIL_FROM: !Ref MailFrom
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
      Events:
        AnyApiAdminCashOuts:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/admin/cash-outs
          Type: HttpApi
        AnyApiAdminCashOutsProxy:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/admin/cash-outs/{proxy+}
          Type: HttpApi
        AnyApiCashOuts:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/cash-outs
          Type: HttpApi
        AnyApiCashOutsProxy:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/cash-outs/{proxy+}
          Type: HttpApi
      LoggingConfig:
        LogGroup: !Ref CashOutLogs
      Policies:
      - Statement:
        - Action:
          - dynamodb:GetItem
          - dynamodb:BatchGetItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - CASHOUT#*
              - CONTENT#*
              - ENTRY#*
              - PLAYER#*
              - PROFILE#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:PutItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - CASHOUT#*
              - ENTRY#*
              - PLAYER#*
              - RECEIPT#*
              - STAFF#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:Query
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - CASHOUTS#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/gsi1
        - Action:
          - dynamodb:Query
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - CASHOUTS#ALL
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/gsi2
        - Action:
          - dynamodb:Query
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - ATTENTION#CASHOUTS
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/gsi4
        - Action: ses:SendEmail
          Effect: Allow
          Resource:
          - !Sub arn:${AWS::Partition}:ses:${AWS::Region}:${AWS::AccountId}:identity/*
          - !Sub arn:${AWS::Partition}:ses:${AWS::Region}:${AWS::AccountId}:configuration-set/*
        - Action: ssm:GetParameters
          Effect: Allow
          Resource:
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/tokens
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/entry-ids

  CashOutLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/cash-out
      RetentionInDays: !Ref LogRetentionDays

  CashOutMailFailures:
    Type: AWS::Logs::MetricFilter
    Properties:
      FilterPattern: '{ $.code = "MAIL_FAILED" }'
      LogGroupName: !Ref CashOutLogs
      MetricTransformations:
      - MetricName: MailFailures
        MetricNamespace: !Sub Forja/${AWS::StackName}
        MetricValue: '1'

  CatalogFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/catalog
      Environment:
        Variables:
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
      Events:
        AnyApiCatalogProxy:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/catalog/{proxy+}
          Type: HttpApi
        AnyApiStatus:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/status
          Type: HttpApi
        GetOpenapiJson:
          Properties:
            ApiId: !Ref Api
            Method: GET
            Path: /openapi.json
          Type: HttpApi
      LoggingConfig:
        LogGroup: !Ref CatalogLogs
      MemorySize: 1024
      Policies:
      - Statement:
        - Action:
          - dynamodb:GetItem
          - dynamodb:BatchGetItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - CONTENT#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy

  CatalogLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/catalog
      RetentionInDays: !Ref LogRetentionDays

  ExchangeFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/exchange
      Environment:
        Variables:
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
      Events:
        AnyApiExchanges:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/exchanges
          Type: HttpApi
        AnyApiExchangesProxy:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/exchanges/{proxy+}
          Type: HttpApi
      LoggingConfig:
        LogGroup: !Ref ExchangeLogs
      Policies:
      - Statement:
        - Action:
          - dynamodb:GetItem
          - dynamodb:BatchGetItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - CONTENT#*
              - ENTRY#*
              - PLAYER#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:PutItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - ENTRY#*
              - PLAYER#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action: ssm:GetParameters
          Effect: Allow
          Resource:
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/tokens
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/entry-ids
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/seeds

  ExchangeLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/exchange
      RetentionInDays: !Ref LogRetentionDays

  FusionFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/fusion
      Environment:
        Variables:
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
      Events:
        AnyApiCraftingFusion:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/crafting/fusion
          Type: HttpApi
        AnyApiCraftingFusionProxy:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/crafting/fusion/{proxy+}
          Type: HttpApi
      LoggingConfig:
        LogGroup: !Ref FusionLogs
      Policies:
      - Statement:
        - Action:
          - dynamodb:GetItem
          - dynamodb:BatchGetItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - CONTENT#*
              - ENTRY#*
              - PLAYER#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:PutItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - ENTRY#*
              - PLAYER#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action: ssm:GetParameters
          Effect: Allow
          Resource:
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/tokens
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/entry-ids
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/seeds

  FusionLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/fusion
      RetentionInDays: !Ref LogRetentionDays

  HeroesFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/heroes
      Environment:
        Variables:
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
      Events:
        AnyApiCamp:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/camp
          Type: HttpApi
        AnyApiCampProxy:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/camp/{proxy+}
          Type: HttpApi
        AnyApiHeroes:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/heroes
          Type: HttpApi
        AnyApiHeroesProxy:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/heroes/{proxy+}
          Type: HttpApi
        AnyApiMarketRentals:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/market/rentals
          Type: HttpApi
        AnyApiMarketRentalsProxy:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/market/rentals/{proxy+}
          Type: HttpApi
      LoggingConfig:
        LogGroup: !Ref HeroesLogs
      Policies:
      - Statement:
        - Action:
          - dynamodb:DeleteItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - PLAYER#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:GetItem
          - dynamodb:BatchGetItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - CONTENT#*
              - ENTRY#*
              - PLAYER#*
              - RENTAL#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:PutItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - ENTRY#*
              - PLAYER#*
              - RENTAL#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:Query
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - RENTALS#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/gsi1
        - Action:
          - dynamodb:Query
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - RENTALS#OFFERED
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/gsi2
        - Action: ssm:GetParameters
          Effect: Allow
          Resource:
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/tokens
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/entry-ids

  HeroesLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/heroes
      RetentionInDays: !Ref LogRetentionDays

  HuntFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/hunt
      Environment:
        Variables:
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
      Events:
        AnyApiHunt:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/hunt
          Type: HttpApi
        AnyApiHuntProxy:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/hunt/{proxy+}
          Type: HttpApi
        AnyApiLootBoxes:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/loot-boxes
          Type: HttpApi
        AnyApiLootBoxesProxy:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/loot-boxes/{proxy+}
          Type: HttpApi
        AnyApiStages:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/stages
          Type: HttpApi
      LoggingConfig:
        LogGroup: !Ref HuntLogs
      Policies:
      - Statement:
        - Action:
          - dynamodb:GetItem
          - dynamodb:BatchGetItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - CONTENT#*
              - ENTRY#*
              - PLAYER#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:PutItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - ENTRY#*
              - PLAYER#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action: ssm:GetParameters
          Effect: Allow
          Resource:
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/tokens
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/entry-ids
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/seeds

  HuntLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/hunt
      RetentionInDays: !Ref LogRetentionDays

  InboxFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/inbox
      Environment:
        Variables:
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
      Events:
        AnyApiAbuseReports:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/abuse-reports
          Type: HttpApi
        AnyApiMessages:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/messages
          Type: HttpApi
        AnyApiMessagesProxy:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/messages/{proxy+}
          Type: HttpApi
        AnyApiNotifications:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/notifications
          Type: HttpApi
        AnyApiNotificationsProxy:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/notifications/{proxy+}
          Type: HttpApi
      LoggingConfig:
        LogGroup: !Ref InboxLogs
      Policies:
      - Statement:
        - Action:
          - dynamodb:DeleteItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - BLOCKS#*
              - PUSH#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:GetItem
          - dynamodb:BatchGetItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - BLOCKS#*
              - CONTENT#*
              - ENTRY#*
              - INBOX#*
              - MESSAGES#*
              - PLAYER#*
              - PROFILE#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:PutItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - ABUSE#*
              - BLOCKS#*
              - ENTRY#*
              - INBOX#*
              - MESSAGES#*
              - PLAYER#*
              - PUSH#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:Query
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - BLOCKS#*
              - BROADCASTS#*
              - MESSAGES#*
              - NOTICES#*
              - PUSH#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:Query
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - CHAT#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/gsi1
        - Action: ssm:GetParameters
          Effect: Allow
          Resource:
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/tokens
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/entry-ids
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/push

  InboxLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/inbox
      RetentionInDays: !Ref LogRetentionDays

  InventoryFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/inventory
      Environment:
        Variables:
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
      Events:
        AnyApiIntentsProxy:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/intents/{proxy+}
          Type: HttpApi
        AnyApiInventory:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/inventory
          Type: HttpApi
        AnyApiInventoryProxy:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/inventory/{proxy+}
          Type: HttpApi
        AnyApiLedger:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/ledger
          Type: HttpApi
      LoggingConfig:
        LogGroup: !Ref InventoryLogs
      Policies:
      - Statement:
        - Action:
          - dynamodb:DeleteItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - PLAYER#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:GetItem
          - dynamodb:BatchGetItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - CONTENT#*
              - ENTRY#*
              - PLAYER#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:PutItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - ENTRY#*
              - PLAYER#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:Query
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - PLAYER#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:Query
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - LEDGER#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/gsi1
        - Action: ssm:GetParameters
          Effect: Allow
          Resource:
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/tokens
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/entry-ids

  InventoryLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/inventory
      RetentionInDays: !Ref LogRetentionDays

  ListingFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/listing
      Environment:
        Variables:
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
      Events:
        AnyApiMarketHintsProxy:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/market/hints/{proxy+}
          Type: HttpApi
        AnyApiMarketListingBatches:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/market/listing-batches
          Type: HttpApi
        AnyApiMarketListings:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/market/listings
          Type: HttpApi
        AnyApiMarketListingsProxy:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/market/listings/{proxy+}
          Type: HttpApi
        AnyApiMarketMyListings:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/market/my-listings
          Type: HttpApi
        AnyApiMarketPricesProxy:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/market/prices/{proxy+}
          Type: HttpApi
        AnyApiMarketShop:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/market/shop
          Type: HttpApi
        AnyApiMarketShopsProxy:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/market/shops/{proxy+}
          Type: HttpApi
      LoggingConfig:
        LogGroup: !Ref ListingLogs
      Policies:
      - Statement:
        - Action:
          - dynamodb:DeleteItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - PLAYER#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:GetItem
          - dynamodb:BatchGetItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - BUY#*
              - CONTENT#*
              - ENTRY#*
              - LISTING#*
              - PLAYER#*
              - PRICE#*
              - SHOP#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:PutItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - ENTRY#*
              - LISTING#*
              - PLAYER#*
              - SHOP#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:Query
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - PRICE#*
              - SHELF#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:Query
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - LISTINGS#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/gsi1
        - Action:
          - dynamodb:Query
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - BIDS#*
              - ESCROWS#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/gsi2
        - Action: ssm:GetParameters
          Effect: Allow
          Resource:
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/tokens
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/entry-ids

  ListingLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/listing
      RetentionInDays: !Ref LogRetentionDays

  PixCreateFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/pix-create
      Environment:
        Variables:
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
      Events:
        AnyApiOrders:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/orders
          Type: HttpApi
        AnyApiOrdersProxy:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/orders/{proxy+}
          Type: HttpApi
        AnyApiPaymentsProxy:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/payments/{proxy+}
          Type: HttpApi
        AnyApiStoreProxy:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/store/{proxy+}
          Type: HttpApi
      LoggingConfig:
        LogGroup: !Ref PixCreateLogs
      Policies:
      - Statement:
        - Action:
          - dynamodb:DeleteItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - SELLER#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:GetItem
          - dynamodb:BatchGetItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - BUY#*
              - CONTENT#*
              - ENTRY#*
              - LISTING#*
              - ORDER#*
              - PLAYER#*
              - SELLER#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:PutItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - BUY#*
              - ENTRY#*
              - LISTING#*
              - ORDER#*
              - PAYMENT#*
              - PLAYER#*
              - SELLER#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:Query
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - ORDERS#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/gsi1
        - Action:
          - dynamodb:Query
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - SALES#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/gsi2
        - Action: ssm:GetParameters
          Effect: Allow
          Resource:
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/tokens
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/entry-ids
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/seller-tokens
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/mercadopago

  PixCreateLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/pix-create
      RetentionInDays: !Ref LogRetentionDays

  PrivacyFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/privacy
      Environment:
        Variables:
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
      Events:
        AnyApiMeErase:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/me/erase
          Type: HttpApi
        AnyApiMeExport:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/me/export
          Type: HttpApi
      LoggingConfig:
        LogGroup: !Ref PrivacyLogs
      MemorySize: 1769
      Policies:
      - Statement:
        - Action:
          - dynamodb:BatchWriteItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - BLOCKS#*
              - MESSAGES#*
              - NOTICES#*
              - PUSH#*
              - REASONS#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:DeleteItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - EMAIL#*
              - IDENTITY#*
              - PROFILE#*
              - SECRET#*
              - SELLER#*
              - SHOP#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:GetItem
          - dynamodb:BatchGetItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - ABUSE#*
              - APPROVAL#*
              - AUCTION#*
              - BUY#*
              - CASHOUT#*
              - CONTENT#*
              - EMAIL#*
              - ENTRY#*
              - IDENTITY#*
              - LISTING#*
              - MESSAGES#*
              - ORDER#*
              - PLAYER#*
              - PROFILE#*
              - RENTAL#*
              - SECRET#*
              - SELLER#*
              - SHOP#*
              - STAFF#*
              - WATCH#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:PutItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - ABUSE#*
              - APPROVAL#*
              - AUCTION#*
              - BUY#*
              - CASHOUT#*
              - EMAIL#*
              - ENTRY#*
              - IDENTITY#*
              - LISTING#*
              - MESSAGES#*
              - ORDER#*
              - PLAYER#*
              - RENTAL#*
              - SELLER#*
              - STAFF#*
              - WATCH#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:Query
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - BLOCKS#*
              - MESSAGES#*
              - NOTICES#*
              - PLAYER#*
              - PUSH#*
              - REASONS#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:Query
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - ACTS#*
              - AUCTIONS#*
              - BUYS#*
              - CASHOUTS#*
              - LEDGER#*
              - ORDERS#*
              - RENTALS#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/gsi1
        - Action:
          - dynamodb:Query
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - ESCROWS#*
              - SALES#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/gsi2
        - Action:
          - dynamodb:Query
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - ATTENTION#APPROVALS
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/gsi4
        - Action: ssm:GetParameters
          Effect: Allow
          Resource:
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/tokens

  PrivacyLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/privacy
      RetentionInDays: !Ref LogRetentionDays

  ReceiptsFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/receipts
      Environment:
        Variables:
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
      Events:
        AnyApiLedgerProxy:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/ledger/{proxy+}
          Type: HttpApi
      LoggingConfig:
        LogGroup: !Ref ReceiptsLogs
      Policies:
      - Statement:
        - Action:
          - dynamodb:GetItem
          - dynamodb:BatchGetItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - CONTENT#*
              - ENTRY#*
              - LEAF#*
              - LOG#*
              - PLAYER#*
              - SALT#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action: ssm:GetParameters
          Effect: Allow
          Resource:
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/tokens
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/log

  ReceiptsLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/receipts
      RetentionInDays: !Ref LogRetentionDays

  ReportsFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/reports
      Environment:
        Variables:
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
      Events:
        AnyApiAdminReportsProxy:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/admin/reports/{proxy+}
          Type: HttpApi
        AnyApiServerEvents:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/server/events
          Type: HttpApi
      LoggingConfig:
        LogGroup: !Ref ReportsLogs
      MemorySize: 1769
      Policies:
      - Statement:
        - Action:
          - dynamodb:DeleteItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - SELLER#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:GetItem
          - dynamodb:BatchGetItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - CONTENT#*
              - ENTRY#*
              - KEY#*
              - LOG#*
              - METER#*
              - ORDER#*
              - PAYMENT#*
              - PLAYER#*
              - SALT#*
              - SELLER#*
              - SUMS#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:PutItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - ENTRY#*
              - METER#*
              - PLAYER#*
              - SELLER#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:Query
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - LOG#*
              - SUMS#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:Query
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - DUE#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/gsi3
        - Action:
          - dynamodb:Query
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - ATTENTION#ORDERS
              - OPENED#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/gsi4
        - Action: ssm:GetParameters
          Effect: Allow
          Resource:
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/tokens
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/seller-tokens
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/mercadopago

  ReportsLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/reports
      RetentionInDays: !Ref LogRetentionDays

  SellersFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/sellers
      Environment:
        Variables:
          FORJA_LINK_SCHEME: !Ref LinkScheme
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
      Events:
        AnyApiMercadopagoProxy:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/mercadopago/{proxy+}
          Type: HttpApi
      LoggingConfig:
        LogGroup: !Ref SellersLogs
      Policies:
      - Statement:
        - Action:
          - dynamodb:DeleteItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - SELLER#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:GetItem
          - dynamodb:BatchGetItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - CHECK#*
              - CONTENT#*
              - ENTRY#*
              - ORDER#*
              - PLAYER#*
              - SELLER#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:PutItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - ENTRY#*
              - PLAYER#*
              - SELLER#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:Query
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - SALES#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/gsi2
        - Action: ssm:GetParameters
          Effect: Allow
          Resource:
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/tokens
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/entry-ids
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/seller-tokens
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/mercadopago

  SellersLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/sellers
      RetentionInDays: !Ref LogRetentionDays

  SlotSpinFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/slot-spin
      Environment:
        Variables:
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
      Events:
        AnyApiSlots25Spin:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/slots/25/spin
          Type: HttpApi
      LoggingConfig:
        LogGroup: !Ref SlotSpinLogs
      Policies:
      - Statement:
        - Action:
          - dynamodb:GetItem
          - dynamodb:BatchGetItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - CONTENT#*
              - ENTRY#*
              - LANE#*
              - PLAYER#*
              - POOL#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:PutItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - ENTRY#*
              - LANE#*
              - PLAYER#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action: ssm:GetParameters
          Effect: Allow
          Resource:
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/tokens
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/entry-ids
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/seeds

  SlotSpinLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/slot-spin
      RetentionInDays: !Ref LogRetentionDays

  SlotsFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/slots
      Environment:
        Variables:
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
      Events:
        AnyApiAdminSlotsProxy:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/admin/slots/{proxy+}
          Type: HttpApi
        AnyApiSlots25:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/slots/25
          Type: HttpApi
        AnyApiSlots25Pools:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/slots/25/pools
          Type: HttpApi
        AnyApiSlots25PoolsProxy:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/slots/25/pools/{proxy+}
          Type: HttpApi
        AnyApiSlots25Rounds:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/slots/25/rounds
          Type: HttpApi
        AnyApiSlots25RoundsProxy:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/slots/25/rounds/{proxy+}
          Type: HttpApi
      LoggingConfig:
        LogGroup: !Ref SlotsLogs
      Policies:
      - Statement:
        - Action:
          - dynamodb:GetItem
          - dynamodb:BatchGetItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - CONTENT#*
              - ENTRY#*
              - KEY#*
              - LANE#*
              - METER#*
              - PLAYER#*
              - POOL#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:PutItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - CONTENT#*
              - ENTRY#*
              - LANE#*
              - METER#*
              - PLAYER#*
              - POOL#*
              - STAFF#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:Query
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - POOLS#ALL
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/gsi1
        - Action:
          - dynamodb:Query
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - SPINS#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/gsi2
        - Action:
          - dynamodb:Query
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - BOOK#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/gsi4
        - Action: ssm:GetParameters
          Effect: Allow
          Resource:
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/tokens
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/entry-ids

  SlotsLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/slots
      RetentionInDays: !Ref LogRetentionDays

  SupportFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/support
      Environment:
        Variables:
          FORJA_QUEUE_PREFIX: !Sub https://sqs.${AWS::Region}.${AWS::URLSuffix}/${AWS::AccountId}/${AWS::StackName}-
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
      Events:
        AnyApiAdminOrders:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/admin/orders
          Type: HttpApi
        AnyApiAdminOrdersProxy:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/admin/orders/{proxy+}
          Type: HttpApi
        AnyApiAdminQueuesProxy:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/admin/queues/{proxy+}
          Type: HttpApi
      LoggingConfig:
        LogGroup: !Ref SupportLogs
      Policies:
      - Statement:
        - Action:
          - dynamodb:DeleteItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - SELLER#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:GetItem
          - dynamodb:BatchGetItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - BUY#*
              - CONTENT#*
              - ENTRY#*
              - LISTING#*
              - ORDER#*
              - PAYMENT#*
              - PLAYER#*
              - RECEIPT#*
              - SELLER#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:PutItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - APPROVAL#*
              - BUY#*
              - ENTRY#*
              - LISTING#*
              - ORDER#*
              - PAYMENT#*
              - PLAYER#*
              - RECEIPT#*
              - SELLER#*
              - STAFF#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:Query
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - ORDERS#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/gsi1
        - Action:
          - dynamodb:Query
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - SALES#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/gsi2
        - Action:
          - dynamodb:Query
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - OUTBOX#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/gsi3
        - Action:
          - dynamodb:Query
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - ATTENTION#ORDERS
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/gsi4
        - Action: sqs:SendMessage
          Effect: Allow
          Resource: !GetAtt PaymentsQueue.Arn
        - Action: sqs:SendMessage
          Effect: Allow
          Resource: !GetAtt EventsQueue.Arn
        - Action:
          - sqs:GetQueueAttributes
          - sqs:ReceiveMessage
          - sqs:DeleteMessage
          Effect: Allow
          Resource:
          - !GetAtt PaymentsDeadLetters.Arn
          - !GetAtt EventsDeadLetters.Arn
        - Action: ssm:GetParameters
          Effect: Allow
          Resource:
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/tokens
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/entry-ids
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/seller-tokens
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/mercadopago

  SupportLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/support
      RetentionInDays: !Ref LogRetentionDays

  SynthesisFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/synthesis
      Environment:
        Variables:
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
      Events:
        AnyApiCraftingSynthesis:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/crafting/synthesis
          Type: HttpApi
        AnyApiCraftingSynthesisProxy:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/crafting/synthesis/{proxy+}
          Type: HttpApi
      LoggingConfig:
        LogGroup: !Ref SynthesisLogs
      Policies:
      - Statement:
        - Action:
          - dynamodb:GetItem
          - dynamodb:BatchGetItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - CONTENT#*
              - ENTRY#*
              - PLAYER#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:PutItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - ENTRY#*
              - PLAYER#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action: ssm:GetParameters
          Effect: Allow
          Resource:
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/tokens
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/entry-ids
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/seeds

  SynthesisLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/synthesis
      RetentionInDays: !Ref LogRetentionDays

  TransactionsFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/transactions
      Environment:
        Variables:
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
      Events:
        AnyApiServerPlayersProxy:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/server/players/{proxy+}
          Type: HttpApi
      LoggingConfig:
        LogGroup: !Ref TransactionsLogs
      Policies:
      - Statement:
        - Action:
          - dynamodb:GetItem
          - dynamodb:BatchGetItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - CONTENT#*
              - ENTRY#*
              - KEY#*
              - METER#*
              - PLAYER#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:PutItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - ENTRY#*
              - METER#*
              - PLAYER#*
              - REASONS#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action: ssm:GetParameters
          Effect: Allow
          Resource:
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/entry-ids

  TransactionsLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/transactions
      RetentionInDays: !Ref LogRetentionDays

  UpgradeFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/upgrade
      Environment:
        Variables:
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
      Events:
        AnyApiUpgrades:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/upgrades
          Type: HttpApi
        AnyApiUpgradesHistory:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/upgrades/history
          Type: HttpApi
        AnyApiUpgradesProbability:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/upgrades/probability
          Type: HttpApi
      LoggingConfig:
        LogGroup: !Ref UpgradeLogs
      Policies:
      - Statement:
        - Action:
          - dynamodb:GetItem
          - dynamodb:BatchGetItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - CONTENT#*
              - ENTRY#*
              - PLAYER#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:PutItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - ENTRY#*
              - PLAYER#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:Query
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - UPGRADES#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/gsi2
        - Action: ssm:GetParameters
          Effect: Allow
          Resource:
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/tokens
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/entry-ids
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/seeds

  UpgradeLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/upgrade
      RetentionInDays: !Ref LogRetentionDays

  VerifyFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/verify
      Environment:
        Variables:
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
      Events:
        AnyApiLogProxy:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/log/{proxy+}
          Type: HttpApi
        AnyApiRollsProxy:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/rolls/{proxy+}
          Type: HttpApi
        AnyApiUpgradesIdVerify:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/upgrades/{id}/verify
          Type: HttpApi
      LoggingConfig:
        LogGroup: !Ref VerifyLogs
      Policies:
      - Statement:
        - Action:
          - dynamodb:GetItem
          - dynamodb:BatchGetItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - CONTENT#*
              - ENTRY#*
              - LANE#*
              - LOG#*
              - POOL#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:Query
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - LOG#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy

  VerifyLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/verify
      RetentionInDays: !Ref LogRetentionDays

  WebhookFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/webhook
      Environment:
        Variables:
          FORJA_QUEUE_PREFIX: !Sub https://sqs.${AWS::Region}.${AWS::URLSuffix}/${AWS::AccountId}/${AWS::StackName}-
      Events:
        AnyApiWebhooksMercadopago:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/webhooks/mercadopago
          Type: HttpApi
      LoggingConfig:
        LogGroup: !Ref WebhookLogs
      Policies:
      - Statement:
        - Action: sqs:SendMessage
          Effect: Allow
          Resource: !GetAtt PaymentsQueue.Arn
        - Action: ssm:GetParameters
          Effect: Allow
          Resource:
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/mercadopago-webhooks

  WebhookLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/webhook
      RetentionInDays: !Ref LogRetentionDays

  WorkshopFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/workshop
      Environment:
        Variables:
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
      Events:
        AnyApiCraftingAlchemy:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/crafting/alchemy
          Type: HttpApi
        AnyApiCraftingAlchemyProxy:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/crafting/alchemy/{proxy+}
          Type: HttpApi
        AnyApiCraftingGemsProxy:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/crafting/gems/{proxy+}
          Type: HttpApi
        AnyApiCraftingPromotion:
          Properties:
            ApiId: !Ref Api
            Method: ANY
            Path: /api/crafting/promotion
          Type: HttpApi
      LoggingConfig:
        LogGroup: !Ref WorkshopLogs
      Policies:
      - Statement:
        - Action:
          - dynamodb:GetItem
          - dynamodb:BatchGetItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - CONTENT#*
              - ENTRY#*
              - PLAYER#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:PutItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - ENTRY#*
              - PLAYER#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action: ssm:GetParameters
          Effect: Allow
          Resource:
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/tokens
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/entry-ids

  WorkshopLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/workshop
      RetentionInDays: !Ref LogRetentionDays

  AuditorFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/auditor
      Environment:
        Variables:
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
      Events:
        EveryFiveMinutes:
          Properties:
            OmitName: true
            ScheduleExpression: rate(5 minutes)
          Type: ScheduleV2
      LoggingConfig:
        LogGroup: !Ref AuditorLogs
      MemorySize: 1769
      Policies:
      - Statement:
        - Action:
          - dynamodb:BatchWriteItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - AUDIT#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:GetItem
          - dynamodb:BatchGetItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - AUDIT#*
              - CONTENT#*
              - ENTRY#*
              - LOG#*
              - PLAYER#*
              - SALT#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:PutItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - AUDIT#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:Query
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - PLAYER#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:Query
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - LEDGER#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/gsi1
      Timeout: 290

  AuditorLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/auditor
      RetentionInDays: !Ref LogRetentionDays

  AuditorThrottlesAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmActions:
      - !Ref AlarmTopic
      AlarmDescription: The function auditor is refused instances. Raise the account's Lambda concurrency.
      ComparisonOperator: GreaterThanThreshold
      Dimensions:
      - Name: FunctionName
        Value: !Ref AuditorFunction
      EvaluationPeriods: 1
      MetricName: Throttles
      Namespace: AWS/Lambda
      Period: 300
      Statistic: Sum
      Threshold: 0
      TreatMissingData: notBreaching

  AuditorErrorsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmActions:
      - !Ref AlarmTopic
      AlarmDescription: The function auditor keeps failing, and its work waits. Read its log.
      ComparisonOperator: GreaterThanThreshold
      Dimensions:
      - Name: FunctionName
        Value: !Ref AuditorFunction
      EvaluationPeriods: 3
      MetricName: Errors
      Namespace: AWS/Lambda
      Period: 300
      Statistic: Sum
      Threshold: 0
      TreatMissingData: notBreaching

  AuditorInvocationsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmActions:
      - !Ref AlarmTopic
      AlarmDescription: The function auditor has not run for fifteen minutes. Run forja doctor.
      ComparisonOperator: LessThanThreshold
      Dimensions:
      - Name: FunctionName
        Value: !Ref AuditorFunction
      EvaluationPeriods: 3
      MetricName: Invocations
      Namespace: AWS/Lambda
      Period: 300
      Statistic: Sum
      Threshold: 1
      TreatMissingData: breaching

  ExpiryFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/expiry
      Environment:
        Variables:
          FORJA_METRICS_NAMESPACE: !Sub Forja/${AWS::StackName}
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
      Events:
        EveryMinute:
          Properties:
            OmitName: true
            ScheduleExpression: rate(1 minute)
          Type: ScheduleV2
      LoggingConfig:
        LogGroup: !Ref ExpiryLogs
      Policies:
      - Statement:
        - Action:
          - dynamodb:DeleteItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - SELLER#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:GetItem
          - dynamodb:BatchGetItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - AUCTION#*
              - BID#*
              - BUY#*
              - CONTENT#*
              - ENTRY#*
              - LANE#*
              - LISTING#*
              - ORDER#*
              - PLAYER#*
              - POOL#*
              - RENTAL#*
              - SELLER#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:PutItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - AUCTION#*
              - BID#*
              - BUY#*
              - CONTENT#*
              - ENTRY#*
              - LANE#*
              - LISTING#*
              - ORDER#*
              - PAYMENT#*
              - PLAYER#*
              - POOL#*
              - RENTAL#*
              - SELLER#*
              - SWEEP#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:Query
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - DUE#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/gsi3
        - Action:
          - dynamodb:Query
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - ATTENTION#ORDERS
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/gsi4
        - Action: ssm:GetParameters
          Effect: Allow
          Resource:
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/seller-tokens
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/mercadopago
      Timeout: 120

  ExpiryLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/expiry
      RetentionInDays: !Ref LogRetentionDays

  ExpiryThrottlesAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmActions:
      - !Ref AlarmTopic
      AlarmDescription: The function expiry is refused instances. Raise the account's Lambda concurrency.
      ComparisonOperator: GreaterThanThreshold
      Dimensions:
      - Name: FunctionName
        Value: !Ref ExpiryFunction
      EvaluationPeriods: 1
      MetricName: Throttles
      Namespace: AWS/Lambda
      Period: 300
      Statistic: Sum
      Threshold: 0
      TreatMissingData: notBreaching

  ExpiryErrorsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmActions:
      - !Ref AlarmTopic
      AlarmDescription: The function expiry keeps failing, and its work waits. Read its log.
      ComparisonOperator: GreaterThanThreshold
      Dimensions:
      - Name: FunctionName
        Value: !Ref ExpiryFunction
      EvaluationPeriods: 2
      MetricName: Errors
      Namespace: AWS/Lambda
      Period: 300
      Statistic: Sum
      Threshold: 2
      TreatMissingData: notBreaching

  ExpiryInvocationsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmActions:
      - !Ref AlarmTopic
      AlarmDescription: The function expiry has not run for ten minutes. Run forja doctor.
      ComparisonOperator: LessThanThreshold
      Dimensions:
      - Name: FunctionName
        Value: !Ref ExpiryFunction
      EvaluationPeriods: 2
      MetricName: Invocations
      Namespace: AWS/Lambda
      Period: 300
      Statistic: Sum
      Threshold: 1
      TreatMissingData: breaching

  FanoutFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/fanout
      Environment:
        Variables:
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
      Events:
        Queue:
          Properties:
            BatchSize: 10
            FunctionResponseTypes:
            - ReportBatchItemFailures
            Queue: !GetAtt EventsQueue.Arn
          Type: SQS
      LoggingConfig:
        LogGroup: !Ref FanoutLogs
      Policies:
      - Statement:
        - Action:
          - dynamodb:BatchWriteItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - SHELF#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:DeleteItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - PUSH#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:GetItem
          - dynamodb:BatchGetItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - BUY#*
              - CONTENT#*
              - ENTRY#*
              - INBOX#*
              - LISTING#*
              - NOTICES#*
              - PAIR#*
              - PLAYER#*
              - PRICE#*
              - SHELF#*
              - SHOP#*
              - WATCH#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:PutItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - INBOX#*
              - NOTICES#*
              - PAIR#*
              - PRICE#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:Query
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - PUSH#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:Query
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - BIDS#*
              - ESCROWS#*
              - WATCHERS#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/gsi2
        - Action: ssm:GetParameters
          Effect: Allow
          Resource:
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/push
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/fcm

  FanoutLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/fanout
      RetentionInDays: !Ref LogRetentionDays

  FanoutThrottlesAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmActions:
      - !Ref AlarmTopic
      AlarmDescription: The function fanout is refused instances. Raise the account's Lambda concurrency.
      ComparisonOperator: GreaterThanThreshold
      Dimensions:
      - Name: FunctionName
        Value: !Ref FanoutFunction
      EvaluationPeriods: 1
      MetricName: Throttles
      Namespace: AWS/Lambda
      Period: 300
      Statistic: Sum
      Threshold: 0
      TreatMissingData: notBreaching

  IndexerFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/indexer
      Environment:
        Variables:
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
      Events:
        Stream:
          Properties:
            BatchSize: 1000
            BisectBatchOnFunctionError: true
            FilterCriteria:
              Filters:
              - Pattern: '{"dynamodb":{"Keys":{"pk":{"S":[{"prefix":"ENTRY#"}]}}}}'
            MaximumBatchingWindowInSeconds: 10
            StartingPosition: TRIM_HORIZON
            Stream: !If
            - CreatesTable
            - !GetAtt Table.StreamArn
            - !Ref ExistingTableStream
          Type: DynamoDB
      LoggingConfig:
        LogGroup: !Ref IndexerLogs
      Policies:
      - Statement:
        - Action:
          - dynamodb:BatchWriteItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - INTAKE#*
              - TRAIL#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:GetItem
          - dynamodb:BatchGetItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - CONTENT#*
              - SALT#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy

  IndexerLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/indexer
      RetentionInDays: !Ref LogRetentionDays

  IndexerThrottlesAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmActions:
      - !Ref AlarmTopic
      AlarmDescription: The function indexer is refused instances. Raise the account's Lambda concurrency.
      ComparisonOperator: GreaterThanThreshold
      Dimensions:
      - Name: FunctionName
        Value: !Ref IndexerFunction
      EvaluationPeriods: 1
      MetricName: Throttles
      Namespace: AWS/Lambda
      Period: 300
      Statistic: Sum
      Threshold: 0
      TreatMissingData: notBreaching

  IndexerErrorsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmActions:
      - !Ref AlarmTopic
      AlarmDescription: The function indexer keeps failing, and its work waits. Read its log.
      ComparisonOperator: GreaterThanThreshold
      Dimensions:
      - Name: FunctionName
        Value: !Ref IndexerFunction
      EvaluationPeriods: 2
      MetricName: Errors
      Namespace: AWS/Lambda
      Period: 300
      Statistic: Sum
      Threshold: 2
      TreatMissingData: notBreaching

  IndexerIteratorAgeAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmActions:
      - !Ref AlarmTopic
      AlarmDescription: The function indexer is an hour behind, and the stream keeps only 24.
      ComparisonOperator: GreaterThanThreshold
      Dimensions:
      - Name: FunctionName
        Value: !Ref IndexerFunction
      EvaluationPeriods: 1
      MetricName: IteratorAge
      Namespace: AWS/Lambda
      Period: 300
      Statistic: Maximum
      Threshold: 3600000
      TreatMissingData: notBreaching

  RelayFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/relay
      Environment:
        Variables:
          FORJA_QUEUE_PREFIX: !Sub https://sqs.${AWS::Region}.${AWS::URLSuffix}/${AWS::AccountId}/${AWS::StackName}-
      Events:
        Stream:
          Properties:
            BatchSize: 100
            FilterCriteria:
              Filters:
              - Pattern: '{"dynamodb":{"NewImage":{"pk3":{"S":[{"prefix":"OUTBOX#"}]}}}}'
            StartingPosition: TRIM_HORIZON
            Stream: !If
            - CreatesTable
            - !GetAtt Table.StreamArn
            - !Ref ExistingTableStream
          Type: DynamoDB
      LoggingConfig:
        LogGroup: !Ref RelayLogs
      Policies:
      - Statement:
        - Action: sqs:SendMessage
          Effect: Allow
          Resource: !GetAtt EventsQueue.Arn

  RelayLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/relay
      RetentionInDays: !Ref LogRetentionDays

  RelayThrottlesAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmActions:
      - !Ref AlarmTopic
      AlarmDescription: The function relay is refused instances. Raise the account's Lambda concurrency.
      ComparisonOperator: GreaterThanThreshold
      Dimensions:
      - Name: FunctionName
        Value: !Ref RelayFunction
      EvaluationPeriods: 1
      MetricName: Throttles
      Namespace: AWS/Lambda
      Period: 300
      Statistic: Sum
      Threshold: 0
      TreatMissingData: notBreaching

  RelayErrorsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmActions:
      - !Ref AlarmTopic
      AlarmDescription: The function relay keeps failing, and its work waits. Read its log.
      ComparisonOperator: GreaterThanThreshold
      Dimensions:
      - Name: FunctionName
        Value: !Ref RelayFunction
      EvaluationPeriods: 2
      MetricName: Errors
      Namespace: AWS/Lambda
      Period: 300
      Statistic: Sum
      Threshold: 2
      TreatMissingData: notBreaching

  RelayIteratorAgeAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmActions:
      - !Ref AlarmTopic
      AlarmDescription: The function relay is an hour behind, and the stream keeps only 24.
      ComparisonOperator: GreaterThanThreshold
      Dimensions:
      - Name: FunctionName
        Value: !Ref RelayFunction
      EvaluationPeriods: 1
      MetricName: IteratorAge
      Namespace: AWS/Lambda
      Period: 300
      Statistic: Maximum
      Threshold: 3600000
      TreatMissingData: notBreaching

  SequencerFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/sequencer
      Environment:
        Variables:
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
      Events:
        EveryMinute:
          Properties:
            OmitName: true
            ScheduleExpression: rate(1 minute)
          Type: ScheduleV2
      LoggingConfig:
        LogGroup: !Ref SequencerLogs
      MemorySize: 1769
      Policies:
      - Statement:
        - Action:
          - dynamodb:BatchWriteItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - INTAKE#*
              - LEAF#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:GetItem
          - dynamodb:BatchGetItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - CONTENT#*
              - ENTRY#*
              - LEAF#*
              - LOG#*
              - SALT#*
              - SUMS#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:PutItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - LOG#*
              - SUMS#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:Query
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - INTAKE#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action: ssm:GetParameters
          Effect: Allow
          Resource:
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/log
      Timeout: 120

  SequencerLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/sequencer
      RetentionInDays: !Ref LogRetentionDays

  SequencerThrottlesAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmActions:
      - !Ref AlarmTopic
      AlarmDescription: The function sequencer is refused instances. Raise the account's Lambda concurrency.
      ComparisonOperator: GreaterThanThreshold
      Dimensions:
      - Name: FunctionName
        Value: !Ref SequencerFunction
      EvaluationPeriods: 1
      MetricName: Throttles
      Namespace: AWS/Lambda
      Period: 300
      Statistic: Sum
      Threshold: 0
      TreatMissingData: notBreaching

  SequencerErrorsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmActions:
      - !Ref AlarmTopic
      AlarmDescription: The function sequencer keeps failing, and its work waits. Read its log.
      ComparisonOperator: GreaterThanThreshold
      Dimensions:
      - Name: FunctionName
        Value: !Ref SequencerFunction
      EvaluationPeriods: 2
      MetricName: Errors
      Namespace: AWS/Lambda
      Period: 300
      Statistic: Sum
      Threshold: 2
      TreatMissingData: notBreaching

  SequencerInvocationsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmActions:
      - !Ref AlarmTopic
      AlarmDescription: The function sequencer has not run for ten minutes. Run forja doctor.
      ComparisonOperator: LessThanThreshold
      Dimensions:
      - Name: FunctionName
        Value: !Ref SequencerFunction
      EvaluationPeriods: 2
      MetricName: Invocations
      Namespace: AWS/Lambda
      Period: 300
      Statistic: Sum
      Threshold: 1
      TreatMissingData: breaching

  SettlementFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/settlement
      Environment:
        Variables:
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
      Events:
        Queue:
          Properties:
            BatchSize: 10
            FunctionResponseTypes:
            - ReportBatchItemFailures
            Queue: !GetAtt PaymentsQueue.Arn
          Type: SQS
      LoggingConfig:
        LogGroup: !Ref SettlementLogs
      Policies:
      - Statement:
        - Action:
          - dynamodb:DeleteItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - SELLER#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:GetItem
          - dynamodb:BatchGetItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - BUY#*
              - CONTENT#*
              - ENTRY#*
              - LISTING#*
              - ORDER#*
              - PAYMENT#*
              - PLAYER#*
              - SELLER#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action:
          - dynamodb:PutItem
          Condition:
            ForAllValues:StringLike:
              dynamodb:LeadingKeys:
              - BUY#*
              - CHECK#*
              - ENTRY#*
              - LISTING#*
              - ORDER#*
              - PAYMENT#*
              - PLAYER#*
              - SELLER#*
          Effect: Allow
          Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
        - Action: ssm:GetParameters
          Effect: Allow
          Resource:
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/seller-tokens
          - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/mercadopago

  SettlementLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/settlement
      RetentionInDays: !Ref LogRetentionDays

  SettlementThrottlesAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmActions:
      - !Ref AlarmTopic
      AlarmDescription: The function settlement is refused instances. Raise the account's Lambda concurrency.
      ComparisonOperator: GreaterThanThreshold
      Dimensions:
      - Name: FunctionName
        Value: !Ref SettlementFunction
      EvaluationPeriods: 1
      MetricName: Throttles
      Namespace: AWS/Lambda
      Period: 300
      Statistic: Sum
      Threshold: 0
      TreatMissingData: notBreaching
