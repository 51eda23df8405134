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

  # Each function reaches only the kinds of row that it uses, by the prefix of their keys. A
  # transaction is authorised as the GetItem, PutItem and DeleteItem calls inside it.
  AccountFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/account
      # A whole vCPU, for Argon2.
      MemorySize: 1769
      LoggingConfig: { LogGroup: !Ref AccountLogs }
      Environment:
        Variables:
          FORJA_MAIL_FROM: !Ref MailFrom
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
      Events:
        Auth:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/auth/{proxy+}" }
        # Routes of their own, for limits of their own.
        Refresh:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: POST, Path: "/api/auth/refresh" }
        PasswordReset:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: POST, Path: "/api/auth/password-reset" }
        Me:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/me" }
        MeBelow:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/me/{proxy+}" }
        Import:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/admin/imports/players" }
      Policies:
        - Statement:
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:BatchGetItem]
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys:
                    ["PLAYER#*", "ENTRY#*", "CONTENT#*", "PROFILE#*", "EMAIL#*", "SESSION#*",
                     "SECRET#*", "INVITE#*"]
            - Effect: Allow
              Action: dynamodb:PutItem
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys:
                    ["PLAYER#*", "ENTRY#*", "PROFILE#*", "EMAIL#*", "SESSION#*", "SECRET#*",
                     "STAFF#*"]
            - Effect: Allow
              Action: dynamodb:DeleteItem
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["SESSION#*", "INVITE#*"]
            - Effect: Allow
              Action: ssm:GetParameters
              Resource:
                - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/tokens
                - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/entry-ids
                - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/seeds
                - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/totp
            - Effect: Allow
              Action: ses:SendEmail
              Resource:
                - !Sub arn:${AWS::Partition}:ses:${AWS::Region}:${AWS::AccountId}:identity/*
                - !Sub arn:${AWS::Partition}:ses:${AWS::Region}:${AWS::AccountId}:configuration-set/*
  AccountLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/account
      RetentionInDays: !Ref LogRetentionDays
  AccountMailFailures:
    Type: AWS::Logs::MetricFilter
    Properties:
      LogGroupName: !Ref AccountLogs
      FilterPattern: '{ $.code = "MAIL_FAILED" }'
      MetricTransformations:
        - MetricNamespace: !Sub Forja/${AWS::StackName}
          MetricName: MailFailures
          MetricValue: "1"

  AdminFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/admin
      # Publishing holds and compresses the whole catalog.
      MemorySize: 1769
      LoggingConfig: { LogGroup: !Ref AdminLogs }
      Environment:
        Variables:
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
          FORJA_QUEUE_PREFIX: !Sub https://sqs.${AWS::Region}.${AWS::URLSuffix}/${AWS::AccountId}/${AWS::StackName}-
      Events:
        Admin:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/admin/{proxy+}" }
      Policies:
        - Statement:
            - Effect: Allow
              Action: dynamodb:Query
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/*
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["ATTENTION#*"]
            - Effect: Allow
              Action: dynamodb:DeleteItem
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["STAFF#*"]
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:BatchGetItem]
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys:
                    ["PLAYER#*", "ENTRY#*", "CONTENT#*", "APPROVAL#*", "PROFILE#*", "ORDER#*",
                     "LISTING#*", "BUY#*", "RECEIPT#*", "ABUSE#*"]
            - Effect: Allow
              Action: dynamodb:Query
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["STAFF#*"]
            - Effect: Allow
              Action: dynamodb:PutItem
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys:
                    ["PLAYER#*", "ENTRY#*", "CONTENT#*", "STAFF#*", "BROADCASTS#*", "APPROVAL#*",
                     "INVITE#*", "ORDER#*", "LISTING#*", "BUY#*", "RECEIPT#*", "ABUSE#*",
                     "PAYMENT#*"]
            - Effect: Allow
              Action: sqs:SendMessage
              Resource: [!GetAtt PaymentsQueue.Arn]
            - Effect: Allow
              Action: ssm:GetParameters
              Resource:
                - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/tokens
                - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/entry-ids
  AdminLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/admin
      RetentionInDays: !Ref LogRetentionDays

  CatalogFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/catalog
      # A search holds and reads the whole catalog.
      MemorySize: 1024
      LoggingConfig: { LogGroup: !Ref CatalogLogs }
      Environment:
        Variables:
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
      Events:
        Catalog:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/catalog/{proxy+}" }
        OpenApi:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: GET, Path: "/openapi.json" }
        Status:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/status" }
      Policies:
        - Statement:
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:BatchGetItem]
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["CONTENT#*"]
  CatalogLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/catalog
      RetentionInDays: !Ref LogRetentionDays

  InventoryFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/inventory
      LoggingConfig: { LogGroup: !Ref InventoryLogs }
      Environment:
        Variables:
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
      Events:
        Inventory:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/inventory" }
        InventoryBelow:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/inventory/{proxy+}" }
        Intents:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/intents/{proxy+}" }
        Ledger:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/ledger" }
      Policies:
        - Statement:
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:BatchGetItem]
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["PLAYER#*", "ENTRY#*", "CONTENT#*"]
            - Effect: Allow
              Action: dynamodb:Query
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["PLAYER#*"]
            - Effect: Allow
              Action: dynamodb:PutItem
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["PLAYER#*", "ENTRY#*"]
            - Effect: Allow
              Action: dynamodb:DeleteItem
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["PLAYER#*"]
            - Effect: Allow
              Action: dynamodb:Query
              Resource:
                - !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/gsi1
            - Effect: Allow
              Action: ssm:GetParameters
              Resource:
                - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/tokens
                - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/entry-ids
  InventoryLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/inventory
      RetentionInDays: !Ref LogRetentionDays

  UpgradeFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/upgrade
      LoggingConfig: { LogGroup: !Ref UpgradeLogs }
      Environment:
        Variables:
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
      Events:
        Upgrades:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/upgrades" }
        UpgradesBelow:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/upgrades/{proxy+}" }
      Policies:
        - Statement:
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:BatchGetItem]
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["PLAYER#*", "ENTRY#*", "CONTENT#*"]
            - Effect: Allow
              Action: dynamodb:PutItem
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["PLAYER#*", "ENTRY#*"]
            - Effect: Allow
              Action: dynamodb:Query
              Resource:
                - !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/gsi2
            - Effect: Allow
              Action: ssm:GetParameters
              Resource:
                - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/tokens
                - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/entry-ids
                - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/seeds
  UpgradeLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/upgrade
      RetentionInDays: !Ref LogRetentionDays

  FusionFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/fusion
      LoggingConfig: { LogGroup: !Ref FusionLogs }
      Environment:
        Variables:
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
      Events:
        Fusion:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/crafting/fusion" }
        FusionBelow:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/crafting/fusion/{proxy+}" }
      Policies:
        - Statement:
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:BatchGetItem]
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["PLAYER#*", "ENTRY#*", "CONTENT#*"]
            - Effect: Allow
              Action: dynamodb:PutItem
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["PLAYER#*", "ENTRY#*"]
            - Effect: Allow
              Action: ssm:GetParameters
              Resource:
                - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/tokens
                - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/entry-ids
                - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/seeds
  FusionLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/fusion
      RetentionInDays: !Ref LogRetentionDays

  SynthesisFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/synthesis
      LoggingConfig: { LogGroup: !Ref SynthesisLogs }
      Environment:
        Variables:
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
      Events:
        Synthesis:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/crafting/synthesis" }
        SynthesisBelow:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/crafting/synthesis/{proxy+}" }
      Policies:
        - Statement:
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:BatchGetItem]
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["PLAYER#*", "ENTRY#*", "CONTENT#*"]
            - Effect: Allow
              Action: dynamodb:PutItem
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["PLAYER#*", "ENTRY#*"]
            - Effect: Allow
              Action: ssm:GetParameters
              Resource:
                - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/tokens
                - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/entry-ids
                - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/seeds
  SynthesisLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/synthesis
      RetentionInDays: !Ref LogRetentionDays

  WorkshopFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/workshop
      LoggingConfig: { LogGroup: !Ref WorkshopLogs }
      Environment:
        Variables:
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
      Events:
        Crafting:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/crafting/{proxy+}" }
      Policies:
        - Statement:
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:BatchGetItem]
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["PLAYER#*", "ENTRY#*", "CONTENT#*"]
            - Effect: Allow
              Action: dynamodb:PutItem
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["PLAYER#*", "ENTRY#*"]
            - Effect: Allow
              Action: ssm:GetParameters
              Resource:
                - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/tokens
                - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/entry-ids
  WorkshopLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/workshop
      RetentionInDays: !Ref LogRetentionDays

  VerifyFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/verify
      LoggingConfig: { LogGroup: !Ref VerifyLogs }
      Environment:
        Variables:
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
      Events:
        Rolls:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/rolls/{proxy+}" }
        Upgrade:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: GET, Path: "/api/upgrades/{id}/verify" }
      Policies:
        - Statement:
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:BatchGetItem]
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["ENTRY#*", "CONTENT#*", "POOL#*", "LANE#*"]
  VerifyLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/verify
      RetentionInDays: !Ref LogRetentionDays

  ListingFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/listing
      LoggingConfig: { LogGroup: !Ref ListingLogs }
      Environment:
        Variables:
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
      Events:
        Market:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/market/{proxy+}" }
      Policies:
        - Statement:
            - Effect: Allow
              Action: dynamodb:DeleteItem
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["PLAYER#*"]
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:BatchGetItem]
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["PLAYER#*", "ENTRY#*", "CONTENT#*", "LISTING#*", "SHOP#*"]
            - Effect: Allow
              Action: dynamodb:Query
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["BROWSE#*", "PRICE#*"]
            - Effect: Allow
              Action: dynamodb:PutItem
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["PLAYER#*", "ENTRY#*", "LISTING#*", "SHOP#*"]
            - Effect: Allow
              Action: dynamodb:Query
              Resource:
                - !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/gsi1
                - !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/gsi2
            - Effect: Allow
              Action: ssm:GetParameters
              Resource:
                - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/tokens
                - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/entry-ids
  ListingLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/listing
      RetentionInDays: !Ref LogRetentionDays

  SellersFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/sellers
      LoggingConfig: { LogGroup: !Ref SellersLogs }
      Environment:
        Variables:
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
      Events:
        MercadoPago:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/mercadopago/{proxy+}" }
      Policies:
        - Statement:
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:BatchGetItem]
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys:
                    ["PLAYER#*", "ENTRY#*", "CONTENT#*", "SELLER#*", "CHECK#*", "ORDER#*"]
            - Effect: Allow
              Action: dynamodb:PutItem
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["PLAYER#*", "ENTRY#*", "SELLER#*"]
            - Effect: Allow
              Action: dynamodb:DeleteItem
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["SELLER#*"]
            - Effect: Allow
              Action: dynamodb:Query
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/*
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["SALES#*"]
            - Effect: Allow
              Action: ssm:GetParameters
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

  PixCreateFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/pix-create
      LoggingConfig: { LogGroup: !Ref PixCreateLogs }
      Environment:
        Variables:
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
      Events:
        Payments:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/payments/{proxy+}" }
        Orders:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/orders" }
        OrdersBelow:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/orders/{proxy+}" }
        Store:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/store/{proxy+}" }
      Policies:
        - Statement:
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:BatchGetItem]
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys:
                    ["PLAYER#*", "ENTRY#*", "CONTENT#*", "LISTING#*", "ORDER#*", "SELLER#*",
                     "BUY#*"]
            - Effect: Allow
              Action: dynamodb:PutItem
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys:
                    ["PLAYER#*", "ENTRY#*", "LISTING#*", "ORDER#*", "PAYMENT#*", "SELLER#*",
                     "BUY#*"]
            - Effect: Allow
              Action: dynamodb:Query
              Resource:
                - !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/gsi1
                - !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/gsi2
            - Effect: Allow
              Action: dynamodb:DeleteItem
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["SELLER#*"]
            - Effect: Allow
              Action: ssm:GetParameters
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

  WebhookFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/webhook
      LoggingConfig: { LogGroup: !Ref WebhookLogs }
      Environment:
        Variables:
          FORJA_QUEUE_PREFIX: !Sub https://sqs.${AWS::Region}.${AWS::URLSuffix}/${AWS::AccountId}/${AWS::StackName}-
      Events:
        Webhook:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: POST, Path: "/api/webhooks/mercadopago" }
      Policies:
        - Statement:
            - Effect: Allow
              Action: sqs:SendMessage
              Resource: [!GetAtt PaymentsQueue.Arn]
            - Effect: Allow
              Action: ssm:GetParameters
              Resource:
                - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/mercadopago-webhooks
  WebhookLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/webhook
      RetentionInDays: !Ref LogRetentionDays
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

  InboxFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/inbox
      LoggingConfig: { LogGroup: !Ref InboxLogs }
      Environment:
        Variables:
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
      Events:
        Notifications:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/notifications" }
        NotificationsBelow:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/notifications/{proxy+}" }
        Messages:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/messages" }
        MessagesBelow:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/messages/{proxy+}" }
        AbuseReports:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/abuse-reports" }
      Policies:
        - Statement:
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:BatchGetItem]
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys:
                    ["PLAYER#*", "ENTRY#*", "CONTENT#*", "PROFILE#*", "INBOX#*", "MESSAGES#*", "BLOCKS#*"]
            - Effect: Allow
              Action: dynamodb:Query
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys:
                    ["NOTICES#*", "BROADCASTS#*", "MESSAGES#*", "BLOCKS#*", "PUSH#*"]
            - Effect: Allow
              Action: dynamodb:PutItem
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys:
                    ["PLAYER#*", "ENTRY#*", "INBOX#*", "MESSAGES#*", "BLOCKS#*", "PUSH#*",
                     "ABUSE#*"]
            - Effect: Allow
              Action: dynamodb:DeleteItem
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["BLOCKS#*", "PUSH#*"]
            - Effect: Allow
              Action: dynamodb:Query
              Resource:
                - !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/gsi1
            - Effect: Allow
              Action: ssm:GetParameters
              Resource:
                - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/tokens
                - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/entry-ids
                - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/push
  InboxLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/inbox
      RetentionInDays: !Ref LogRetentionDays

  SupportFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/support
      LoggingConfig: { LogGroup: !Ref SupportLogs }
      Environment:
        Variables:
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
          FORJA_QUEUE_PREFIX: !Sub https://sqs.${AWS::Region}.${AWS::URLSuffix}/${AWS::AccountId}/${AWS::StackName}-
      Events:
        Orders:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/admin/orders" }
        OrdersBelow:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/admin/orders/{proxy+}" }
        Queues:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/admin/queues/{proxy+}" }
      Policies:
        - Statement:
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:BatchGetItem]
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys:
                    ["PLAYER#*", "ENTRY#*", "CONTENT#*", "LISTING#*", "ORDER#*", "PAYMENT#*",
                     "SELLER#*", "BUY#*", "RECEIPT#*"]
            - Effect: Allow
              Action: dynamodb:PutItem
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys:
                    ["PLAYER#*", "ENTRY#*", "STAFF#*", "LISTING#*", "ORDER#*", "PAYMENT#*",
                     "SELLER#*", "BUY#*", "APPROVAL#*", "RECEIPT#*"]
            - Effect: Allow
              Action: dynamodb:Query
              Resource:
                - !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/gsi1
                - !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/gsi2
                - !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/gsi3
                - !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/gsi4
            - Effect: Allow
              Action: sqs:SendMessage
              Resource: [!GetAtt PaymentsQueue.Arn, !GetAtt EventsQueue.Arn]
            - Effect: Allow
              Action: [sqs:GetQueueAttributes, sqs:ReceiveMessage, sqs:DeleteMessage]
              Resource: [!GetAtt PaymentsDeadLetters.Arn, !GetAtt EventsDeadLetters.Arn]
            - Effect: Allow
              Action: dynamodb:DeleteItem
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["SELLER#*"]
            - Effect: Allow
              Action: ssm:GetParameters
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

  SlotSpinFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/slot-spin
      LoggingConfig: { LogGroup: !Ref SlotSpinLogs }
      Environment:
        Variables:
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
      Events:
        Spin:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/slots/25/spin" }
      Policies:
        - Statement:
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:BatchGetItem]
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["PLAYER#*", "ENTRY#*", "CONTENT#*", "POOL#*", "LANE#*"]
            - Effect: Allow
              Action: dynamodb:PutItem
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["PLAYER#*", "ENTRY#*", "LANE#*"]
            - Effect: Allow
              Action: ssm:GetParameters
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
      LoggingConfig: { LogGroup: !Ref SlotsLogs }
      Environment:
        Variables:
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
      Events:
        Slots:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/slots/{proxy+}" }
        Admin:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/admin/slots/{proxy+}" }
      Policies:
        - Statement:
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:BatchGetItem]
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["PLAYER#*", "ENTRY#*", "CONTENT#*", "POOL#*", "LANE#*"]
            - Effect: Allow
              Action: dynamodb:Query
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/*
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["POOLS#*", "SPINS#*", "BOOK#*"]
            - Effect: Allow
              Action: dynamodb:PutItem
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys:
                    ["PLAYER#*", "ENTRY#*", "STAFF#*", "CONTENT#*", "POOL#*", "LANE#*"]
            - Effect: Allow
              Action: ssm:GetParameters
              Resource:
                - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/tokens
                - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/entry-ids
  SlotsLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/slots
      RetentionInDays: !Ref LogRetentionDays

  CashOutFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/cash-out
      LoggingConfig: { LogGroup: !Ref CashOutLogs }
      Environment:
        Variables:
          FORJA_MAIL_FROM: !Ref MailFrom
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
      Events:
        CashOuts:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/cash-outs" }
        CashOutsBelow:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/cash-outs/{proxy+}" }
        Admin:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/admin/cash-outs" }
        AdminBelow:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/admin/cash-outs/{proxy+}" }
      Policies:
        - Statement:
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:BatchGetItem]
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys:
                    ["PLAYER#*", "ENTRY#*", "CONTENT#*", "CASHOUT#*", "PROFILE#*"]
            - Effect: Allow
              Action: dynamodb:Query
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/*
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["CASHOUTS#*", "ATTENTION#*"]
            - Effect: Allow
              Action: dynamodb:PutItem
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["PLAYER#*", "ENTRY#*", "STAFF#*", "CASHOUT#*", "RECEIPT#*"]
            - Effect: Allow
              Action: ssm:GetParameters
              Resource:
                - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/tokens
                - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/entry-ids
            - Effect: Allow
              Action: ses:SendEmail
              Resource:
                - !Sub arn:${AWS::Partition}:ses:${AWS::Region}:${AWS::AccountId}:identity/*
                - !Sub arn:${AWS::Partition}:ses:${AWS::Region}:${AWS::AccountId}:configuration-set/*
  CashOutLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/cash-out
      RetentionInDays: !Ref LogRetentionDays
  CashOutMailFailures:
    Type: AWS::Logs::MetricFilter
    Properties:
      LogGroupName: !Ref CashOutLogs
      FilterPattern: '{ $.code = "MAIL_FAILED" }'
      MetricTransformations:
        - MetricNamespace: !Sub Forja/${AWS::StackName}
          MetricName: MailFailures
          MetricValue: "1"

  HuntFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/hunt
      LoggingConfig: { LogGroup: !Ref HuntLogs }
      Environment:
        Variables:
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
      Events:
        Stages:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/stages" }
        Hunt:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/hunt" }
        HuntBelow:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/hunt/{proxy+}" }
        Boxes:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/loot-boxes" }
        BoxesBelow:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/loot-boxes/{proxy+}" }
      Policies:
        - Statement:
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:BatchGetItem]
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["PLAYER#*", "ENTRY#*", "CONTENT#*"]
            - Effect: Allow
              Action: dynamodb:PutItem
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["PLAYER#*", "ENTRY#*"]
            - Effect: Allow
              Action: ssm:GetParameters
              Resource:
                - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/tokens
                - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/entry-ids
                - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/seeds
  HuntLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/hunt
      RetentionInDays: !Ref LogRetentionDays

  HeroesFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/heroes
      LoggingConfig: { LogGroup: !Ref HeroesLogs }
      Environment:
        Variables:
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
      Events:
        Camp:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/camp" }
        CampBelow:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/camp/{proxy+}" }
        Heroes:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/heroes" }
        HeroesBelow:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/heroes/{proxy+}" }
        Rentals:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/market/rentals" }
        RentalsBelow:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/market/rentals/{proxy+}" }
      Policies:
        - Statement:
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:BatchGetItem]
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["PLAYER#*", "ENTRY#*", "CONTENT#*", "RENTAL#*"]
            - Effect: Allow
              Action: dynamodb:Query
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/*
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["RENTALS#*"]
            - Effect: Allow
              Action: dynamodb:PutItem
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["PLAYER#*", "ENTRY#*", "RENTAL#*"]
            - Effect: Allow
              Action: dynamodb:DeleteItem
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["PLAYER#*"]
            - Effect: Allow
              Action: ssm:GetParameters
              Resource:
                - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/tokens
                - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/entry-ids
  HeroesLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/heroes
      RetentionInDays: !Ref LogRetentionDays

  BuyOrdersFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/buy-orders
      LoggingConfig: { LogGroup: !Ref BuyOrdersLogs }
      Environment:
        Variables:
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
      Events:
        BuyOrders:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/market/buy-orders" }
        BuyOrdersBelow:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/market/buy-orders/{proxy+}" }
      Policies:
        - Statement:
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:BatchGetItem]
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys:
                    ["PLAYER#*", "ENTRY#*", "CONTENT#*", "BUY#*", "LISTING#*", "ORDER#*",
                     "SELLER#*"]
            - Effect: Allow
              Action: dynamodb:Query
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/*
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["BUYS#*", "BIDS#*"]
            - Effect: Allow
              Action: dynamodb:PutItem
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys:
                    ["PLAYER#*", "ENTRY#*", "BUY#*", "LISTING#*", "ORDER#*", "PAYMENT#*",
                     "SELLER#*"]
            - Effect: Allow
              Action: dynamodb:DeleteItem
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["SELLER#*"]
            - Effect: Allow
              Action: ssm:GetParameters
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

  AdsFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/ads
      LoggingConfig: { LogGroup: !Ref AdsLogs }
      Environment:
        Variables:
          FORJA_ADMOB_AD_UNITS: !Ref AdMobAdUnits
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
      Events:
        Ads:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/ads" }
        Callback:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/webhooks/admob" }
      Policies:
        - Statement:
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:BatchGetItem]
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["PLAYER#*", "ENTRY#*", "CONTENT#*"]
            - Effect: Allow
              Action: dynamodb:PutItem
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["PLAYER#*", "ENTRY#*"]
            - Effect: Allow
              Action: ssm:GetParameters
              Resource:
                - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/tokens
                - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/entry-ids
  AdsLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/ads
      RetentionInDays: !Ref LogRetentionDays

  BackOfficeFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/back-office
      LoggingConfig: { LogGroup: !Ref BackOfficeLogs }
      Environment:
        Variables:
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
      Events:
        Dashboard:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/admin/dashboard" }
        Players:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/admin/players" }
        Player:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/admin/players/{id}" }
        Ledger:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/admin/players/{id}/ledger" }
        Copies:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/admin/copies/{proxy+}" }
      Policies:
        - Statement:
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:BatchGetItem]
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys:
                    ["PLAYER#*", "ENTRY#*", "CONTENT#*", "PROFILE#*", "EMAIL#*", "ORDER#*",
                     "CASHOUT#*"]
            - Effect: Allow
              Action: dynamodb:Query
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["FIGURES#*", "TRAIL#*"]
            - Effect: Allow
              Action: dynamodb:Query
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/*
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["NAMES#*", "LEDGER#*", "ATTENTION#*"]
            - Effect: Allow
              Action: ssm:GetParameters
              Resource:
                - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/tokens
  BackOfficeLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/back-office
      RetentionInDays: !Ref LogRetentionDays

  PrivacyFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/privacy
      # A whole vCPU, for Argon2.
      MemorySize: 1769
      LoggingConfig: { LogGroup: !Ref PrivacyLogs }
      Environment:
        Variables:
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
      Events:
        Export:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/me/export" }
        Erase:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/me/erase" }
      Policies:
        - Statement:
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:BatchGetItem]
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys:
                    ["PLAYER#*", "ENTRY#*", "CONTENT#*", "PROFILE#*", "SECRET#*", "EMAIL#*",
                     "SHOP#*", "LISTING#*", "BUY#*", "RENTAL#*", "ORDER#*", "CASHOUT#*", "STAFF#*",
                     "APPROVAL#*", "MESSAGES#*", "ABUSE#*", "SELLER#*"]
            - Effect: Allow
              Action: dynamodb:Query
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys:
                    ["MESSAGES#*", "PUSH#*", "BLOCKS#*", "NOTICES#*", "PLAYER#*"]
            - Effect: Allow
              Action: dynamodb:Query
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/*
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys:
                    ["LEDGER#*", "ORDERS#*", "SALES#*", "CASHOUTS#*", "ESCROWS#*", "BUYS#*",
                     "RENTALS#*", "ACTS#*", "ATTENTION#*"]
            - Effect: Allow
              Action: dynamodb:PutItem
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys:
                    ["PLAYER#*", "ENTRY#*", "EMAIL#*", "LISTING#*", "BUY#*", "RENTAL#*", "ORDER#*",
                     "CASHOUT#*", "STAFF#*", "APPROVAL#*", "MESSAGES#*", "ABUSE#*", "SELLER#*"]
            - Effect: Allow
              Action: dynamodb:DeleteItem
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["PROFILE#*", "SECRET#*", "EMAIL#*", "SHOP#*", "SELLER#*"]
            - Effect: Allow
              Action: dynamodb:BatchWriteItem
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["MESSAGES#*", "PUSH#*", "BLOCKS#*", "NOTICES#*"]
            - Effect: Allow
              Action: ssm:GetParameters
              Resource:
                - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/tokens
  PrivacyLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/privacy
      RetentionInDays: !Ref LogRetentionDays

  ReportsFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/reports
      # It decodes the whole ledger.
      MemorySize: 1769
      LoggingConfig: { LogGroup: !Ref ReportsLogs }
      Environment:
        Variables:
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
      Events:
        Reports:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/admin/reports/{proxy+}" }
      Policies:
        - Statement:
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:BatchGetItem]
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys:
                    ["PLAYER#*", "ENTRY#*", "CONTENT#*", "ORDER#*", "PAYMENT#*", "SELLER#*"]
            - Effect: Allow
              Action: dynamodb:Query
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/*
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["OPENED#*", "ATTENTION#*", "DUE#*"]
            - Effect: Allow
              Action: dynamodb:PutItem
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["PLAYER#*", "ENTRY#*", "SELLER#*"]
            - Effect: Allow
              Action: dynamodb:DeleteItem
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["SELLER#*"]
            - Effect: Allow
              Action: ssm:GetParameters
              Resource:
                - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/tokens
                - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/seller-tokens
                - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/mercadopago
            - Effect: Allow
              Action: dynamodb:Scan
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/gsi1
  ReportsLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/reports
      RetentionInDays: !Ref LogRetentionDays

  SettlementFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/settlement
      LoggingConfig: { LogGroup: !Ref SettlementLogs }
      Environment:
        Variables:
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
      Events:
        Queue:
          Type: SQS
          Properties:
            Queue: !GetAtt PaymentsQueue.Arn
            BatchSize: 10
            FunctionResponseTypes: [ReportBatchItemFailures]
      Policies:
        - Statement:
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:BatchGetItem]
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys:
                    ["PLAYER#*", "ENTRY#*", "CONTENT#*", "LISTING#*", "ORDER#*", "PAYMENT#*",
                     "SELLER#*", "BUY#*"]
            - Effect: Allow
              Action: dynamodb:PutItem
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys:
                    ["PLAYER#*", "ENTRY#*", "LISTING#*", "ORDER#*", "PAYMENT#*", "SELLER#*",
                     "BUY#*", "CHECK#*"]
            - Effect: Allow
              Action: dynamodb:DeleteItem
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["SELLER#*"]
            - Effect: Allow
              Action: ssm:GetParameters
              Resource:
                - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/seller-tokens
                - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/mercadopago
  SettlementLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/settlement
      RetentionInDays: !Ref LogRetentionDays

  ExpiryFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/expiry
      Timeout: 120
      LoggingConfig: { LogGroup: !Ref ExpiryLogs }
      Environment:
        Variables:
          FORJA_METRICS_NAMESPACE: !Sub Forja/${AWS::StackName}
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
      Events:
        EveryMinute:
          Type: ScheduleV2
          Properties:
            ScheduleExpression: rate(1 minute)
            # SAM would otherwise give it the same name in every stack.
            OmitName: true
      Policies:
        - Statement:
            - Effect: Allow
              Action: dynamodb:Query
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/*
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["ATTENTION#*"]
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:BatchGetItem]
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys:
                    ["PLAYER#*", "ENTRY#*", "CONTENT#*", "LISTING#*", "ORDER#*", "SELLER#*",
                     "POOL#*", "LANE#*", "BUY#*", "RENTAL#*"]
            - Effect: Allow
              Action: dynamodb:PutItem
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys:
                    ["PLAYER#*", "ENTRY#*", "LISTING#*", "ORDER#*", "PAYMENT#*", "SELLER#*",
                     "POOL#*", "LANE#*", "CONTENT#*", "BUY#*", "RENTAL#*", "SWEEP#*"]
            - Effect: Allow
              Action: dynamodb:Query
              Resource:
                - !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/gsi3
            - Effect: Allow
              Action: dynamodb:DeleteItem
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["SELLER#*"]
            - Effect: Allow
              Action: ssm:GetParameters
              Resource:
                - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/seller-tokens
                - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/mercadopago
  ExpiryLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/expiry
      RetentionInDays: !Ref LogRetentionDays
  SweepStoppedAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The sweep has not run for ten minutes. Run forja doctor.
      Namespace: AWS/Lambda
      MetricName: Invocations
      Dimensions: [{ Name: FunctionName, Value: !Ref ExpiryFunction }]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 2
      Threshold: 1
      ComparisonOperator: LessThanThreshold
      TreatMissingData: breaching
      AlarmActions: [!Ref AlarmTopic]
  SweepAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The sweep keeps failing, so holds and listings may not be ending.
      Namespace: AWS/Lambda
      MetricName: Errors
      Dimensions: [{ Name: FunctionName, Value: !Ref ExpiryFunction }]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 2
      Threshold: 2
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  RelayFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/relay
      LoggingConfig: { LogGroup: !Ref RelayLogs }
      Environment:
        Variables:
          FORJA_QUEUE_PREFIX: !Sub https://sqs.${AWS::Region}.${AWS::URLSuffix}/${AWS::AccountId}/${AWS::StackName}-
      Events:
        Stream:
          Type: DynamoDB
          Properties:
            Stream: !If [CreatesTable, !GetAtt Table.StreamArn, !Ref ExistingTableStream]
            StartingPosition: TRIM_HORIZON
            BatchSize: 100
            FilterCriteria:
              Filters:
                - Pattern: '{"dynamodb":{"NewImage":{"pk3":{"S":[{"prefix":"OUTBOX#"}]}}}}'
      Policies:
        - Statement:
            - Effect: Allow
              Action: sqs:SendMessage
              Resource: [!GetAtt EventsQueue.Arn]
  RelayLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/relay
      RetentionInDays: !Ref LogRetentionDays
  StreamAgeAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The relay is an hour behind, and the stream keeps only 24.
      Namespace: AWS/Lambda
      MetricName: IteratorAge
      Dimensions: [{ Name: FunctionName, Value: !Ref RelayFunction }]
      Statistic: Maximum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 3600000
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  FanoutFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/fanout
      LoggingConfig: { LogGroup: !Ref FanoutLogs }
      Environment:
        Variables:
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
      Events:
        Queue:
          Type: SQS
          Properties:
            Queue: !GetAtt EventsQueue.Arn
            BatchSize: 10
            FunctionResponseTypes: [ReportBatchItemFailures]
      Policies:
        - Statement:
            - Effect: Allow
              Action: dynamodb:DeleteItem
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["PUSH#*"]
            - Effect: Allow
              Action: dynamodb:Query
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["PUSH#*"]
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:BatchGetItem]
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys:
                    ["ENTRY#*", "CONTENT#*", "LISTING#*", "PRICE#*", "INBOX#*", "NOTICES#*",
                     "PLAYER#*"]
            - Effect: Allow
              Action: dynamodb:PutItem
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["PRICE#*", "INBOX#*", "NOTICES#*"]
            - Effect: Allow
              Action: dynamodb:BatchWriteItem
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["BROWSE#*"]
            - Effect: Allow
              Action: dynamodb:Query
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy/index/*
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["ESCROWS#*"]
            - Effect: Allow
              Action: ssm:GetParameters
              Resource:
                - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/push
                - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/fcm
  FanoutLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/fanout
      RetentionInDays: !Ref LogRetentionDays

  IndexerFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/indexer
      LoggingConfig: { LogGroup: !Ref IndexerLogs }
      Environment:
        Variables:
          FORJA_TABLE: !Sub ${AWS::StackName}-economy
      Events:
        Stream:
          Type: DynamoDB
          Properties:
            Stream: !If [CreatesTable, !GetAtt Table.StreamArn, !Ref ExistingTableStream]
            StartingPosition: TRIM_HORIZON
            # Large batches, because each ends in a write to the same two rows.
            BatchSize: 1000
            # A batch that is too much for one run is halved, instead of being retried whole for a day.
            BisectBatchOnFunctionError: true
            MaximumBatchingWindowInSeconds: 10
            FilterCriteria:
              Filters:
                - Pattern: '{"dynamodb":{"Keys":{"pk":{"S":[{"prefix":"ENTRY#"}]}}}}'
      Policies:
        - Statement:
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:BatchGetItem]
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["CONTENT#*", "FIGURES#*"]
            - Effect: Allow
              Action: dynamodb:PutItem
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["FIGURES#*"]
            - Effect: Allow
              Action: dynamodb:BatchWriteItem
              Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-economy
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["TRAIL#*"]
  IndexerLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/indexer
      RetentionInDays: !Ref LogRetentionDays
  IndexerAgeAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The indexer is an hour behind, and the stream keeps only 24.
      Namespace: AWS/Lambda
      MetricName: IteratorAge
      Dimensions: [{ Name: FunctionName, Value: !Ref IndexerFunction }]
      Statistic: Maximum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 3600000
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  RelayErrorsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The relay keeps failing, and the entries behind its batch wait.
      Namespace: AWS/Lambda
      MetricName: Errors
      Dimensions: [{ Name: FunctionName, Value: !Ref RelayFunction }]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 2
      Threshold: 2
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]
  IndexerErrorsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The indexer keeps failing, and the entries behind its batch wait.
      Namespace: AWS/Lambda
      MetricName: Errors
      Dimensions: [{ Name: FunctionName, Value: !Ref IndexerFunction }]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 2
      Threshold: 2
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  # Only workers need these: a throttled request is a server error at the gateway.
  SettlementThrottlesAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The function settlement is refused instances. Raise the account's Lambda concurrency.
      Namespace: AWS/Lambda
      MetricName: Throttles
      Dimensions: [{ Name: FunctionName, Value: !Ref SettlementFunction }]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 0
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]
  ExpiryThrottlesAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The function expiry is refused instances. Raise the account's Lambda concurrency.
      Namespace: AWS/Lambda
      MetricName: Throttles
      Dimensions: [{ Name: FunctionName, Value: !Ref ExpiryFunction }]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 0
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]
  RelayThrottlesAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The function relay is refused instances. Raise the account's Lambda concurrency.
      Namespace: AWS/Lambda
      MetricName: Throttles
      Dimensions: [{ Name: FunctionName, Value: !Ref RelayFunction }]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 0
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]
  FanoutThrottlesAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The function fanout is refused instances. Raise the account's Lambda concurrency.
      Namespace: AWS/Lambda
      MetricName: Throttles
      Dimensions: [{ Name: FunctionName, Value: !Ref FanoutFunction }]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 0
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]
  IndexerThrottlesAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The function indexer is refused instances. Raise the account's Lambda concurrency.
      Namespace: AWS/Lambda
      MetricName: Throttles
      Dimensions: [{ Name: FunctionName, Value: !Ref IndexerFunction }]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 0
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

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
