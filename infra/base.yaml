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
