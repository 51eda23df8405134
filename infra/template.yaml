AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: Forja, an economy server for games

Parameters:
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

Globals:
  Function:
    Runtime: provided.al2023
    Handler: bootstrap
    Architectures: [!Ref Architecture]
    MemorySize: 256
    # Just under the gateway's 30, so that a function outlives its own retries and can say so.
    Timeout: 29
    Environment:
      Variables:
        FORJA_TABLE: !Ref Table
        FORJA_KEYS_PATH: !Sub /forja/${AWS::StackName}

Resources:
  # `forja dev` creates its table from this definition too.
  Table:
    Type: AWS::DynamoDB::Table
    DeletionPolicy: Retain
    UpdateReplacePolicy: Retain
    Properties:
      TableName: !Sub ${AWS::StackName}-economy
      BillingMode: PAY_PER_REQUEST
      DeletionProtectionEnabled: true
      PointInTimeRecoverySpecification:
        PointInTimeRecoveryEnabled: true
      TimeToLiveSpecification:
        AttributeName: expires
        Enabled: true
      AttributeDefinitions:
        - { AttributeName: pk, AttributeType: S }
        - { AttributeName: sk, AttributeType: S }
        - { AttributeName: pk1, AttributeType: S }
        - { AttributeName: sk1, AttributeType: S }
        - { AttributeName: pk2, AttributeType: S }
        - { AttributeName: sk2, AttributeType: S }
        - { AttributeName: pk3, AttributeType: S }
        - { AttributeName: sk3, AttributeType: S }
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

  Api:
    Type: AWS::Serverless::HttpApi
    Properties:
      DefaultRouteSettings:
        ThrottlingRateLimit: !Ref RequestsPerSecond
        ThrottlingBurstLimit: !Ref RequestsPerSecond

  # Each function reaches only the kinds of row that it uses, by the prefix of their keys. A
  # transaction is authorised as the GetItem, PutItem and DeleteItem calls inside it.
  AccountFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/account
      # A whole vCPU, for Argon2.
      MemorySize: 1769
      LoggingConfig: { LogGroup: !Ref AccountLogs }
      Events:
        Auth:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/auth/{proxy+}" }
        Me:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/me" }
        MeBelow:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/me/{proxy+}" }
      Policies:
        - Statement:
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:BatchGetItem]
              Resource: !GetAtt Table.Arn
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["PLAYER#*", "ENTRY#*", "CONTENT#*", "PROFILE#*", "EMAIL#*", "SESSION#*"]
            - Effect: Allow
              Action: dynamodb:PutItem
              Resource: !GetAtt Table.Arn
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["PLAYER#*", "ENTRY#*", "PROFILE#*", "EMAIL#*", "SESSION#*"]
            - Effect: Allow
              Action: dynamodb:DeleteItem
              Resource: !GetAtt Table.Arn
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["SESSION#*"]
            - Effect: Allow
              Action: ssm:GetParameters
              Resource:
                - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/tokens
                - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/entry-ids
                - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/forja/${AWS::StackName}/seeds
  AccountLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/account
      RetentionInDays: !Ref LogRetentionDays

  AdminFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/admin
      # Publishing holds and compresses the whole catalog.
      MemorySize: 1769
      LoggingConfig: { LogGroup: !Ref AdminLogs }
      Events:
        Admin:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/admin/{proxy+}" }
      Policies:
        - Statement:
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:BatchGetItem]
              Resource: !GetAtt Table.Arn
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["PLAYER#*", "ENTRY#*", "CONTENT#*"]
            - Effect: Allow
              Action: dynamodb:Query
              Resource: !GetAtt Table.Arn
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["STAFF#*"]
            - Effect: Allow
              Action: dynamodb:PutItem
              Resource: !GetAtt Table.Arn
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["PLAYER#*", "ENTRY#*", "CONTENT#*", "STAFF#*"]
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
      Events:
        Catalog:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/catalog/{proxy+}" }
        OpenApi:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: GET, Path: "/openapi.json" }
      Policies:
        - Statement:
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:BatchGetItem]
              Resource: !GetAtt Table.Arn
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
      Events:
        Inventory:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/inventory" }
        InventoryBelow:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/inventory/{proxy+}" }
        Ledger:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/ledger" }
      Policies:
        - Statement:
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:BatchGetItem]
              Resource: !GetAtt Table.Arn
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["PLAYER#*", "ENTRY#*", "CONTENT#*"]
            - Effect: Allow
              Action: dynamodb:Query
              Resource: !GetAtt Table.Arn
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["PLAYER#*"]
            - Effect: Allow
              Action: dynamodb:PutItem
              Resource: !GetAtt Table.Arn
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["PLAYER#*", "ENTRY#*"]
            - Effect: Allow
              Action: dynamodb:DeleteItem
              Resource: !GetAtt Table.Arn
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["PLAYER#*"]
            - Effect: Allow
              Action: dynamodb:Query
              Resource: !Sub ${Table.Arn}/index/gsi1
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
              Resource: !GetAtt Table.Arn
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["PLAYER#*", "ENTRY#*", "CONTENT#*"]
            - Effect: Allow
              Action: dynamodb:PutItem
              Resource: !GetAtt Table.Arn
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["PLAYER#*", "ENTRY#*"]
            - Effect: Allow
              Action: dynamodb:Query
              Resource: !Sub ${Table.Arn}/index/gsi2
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
              Resource: !GetAtt Table.Arn
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["PLAYER#*", "ENTRY#*", "CONTENT#*"]
            - Effect: Allow
              Action: dynamodb:PutItem
              Resource: !GetAtt Table.Arn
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
              Resource: !GetAtt Table.Arn
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["PLAYER#*", "ENTRY#*", "CONTENT#*"]
            - Effect: Allow
              Action: dynamodb:PutItem
              Resource: !GetAtt Table.Arn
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
      Events:
        Crafting:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/crafting/{proxy+}" }
      Policies:
        - Statement:
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:BatchGetItem]
              Resource: !GetAtt Table.Arn
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["PLAYER#*", "ENTRY#*", "CONTENT#*"]
            - Effect: Allow
              Action: dynamodb:PutItem
              Resource: !GetAtt Table.Arn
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
              Resource: !GetAtt Table.Arn
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["ENTRY#*", "CONTENT#*"]
  VerifyLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /forja/${AWS::StackName}/verify
      RetentionInDays: !Ref LogRetentionDays

Outputs:
  ApiUrl:
    Value: !Sub https://${Api}.execute-api.${AWS::Region}.${AWS::URLSuffix}
