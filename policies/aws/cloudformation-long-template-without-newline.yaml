title: A stack whose long YAML template has no final newline is updated on every run
effect: phantom-update
types: [aws:cloudformation/stack:Stack]
each: templateBody
when: size(self) > 16384 && !self.endsWith('\n') && !self.matches('^\\s*\\{')
cause: A template of more than 16 KiB is not read back as it was sent unless it ends in a newline, and the provider compares YAML as text.
cure: End the template with a newline. If it ends inside a `|` block, such as user data, write `|-` there so that the value stays the same.
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-aws/issues/29342]
examples:
  bad:
    - at: templateBody
      inputs:
        templateBody: |-
          Resources:
            Topic0: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 0, TopicName: alerts-for-service-0}}
            Topic1: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 1, TopicName: alerts-for-service-1}}
            Topic2: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 2, TopicName: alerts-for-service-2}}
            Topic3: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 3, TopicName: alerts-for-service-3}}
            Topic4: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 4, TopicName: alerts-for-service-4}}
            Topic5: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 5, TopicName: alerts-for-service-5}}
            Topic6: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 6, TopicName: alerts-for-service-6}}
            Topic7: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 7, TopicName: alerts-for-service-7}}
            Topic8: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 8, TopicName: alerts-for-service-8}}
            Topic9: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 9, TopicName: alerts-for-service-9}}
            Topic10: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 10, TopicName: alerts-for-service-10}}
            Topic11: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 11, TopicName: alerts-for-service-11}}
            Topic12: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 12, TopicName: alerts-for-service-12}}
            Topic13: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 13, TopicName: alerts-for-service-13}}
            Topic14: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 14, TopicName: alerts-for-service-14}}
            Topic15: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 15, TopicName: alerts-for-service-15}}
            Topic16: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 16, TopicName: alerts-for-service-16}}
            Topic17: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 17, TopicName: alerts-for-service-17}}
            Topic18: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 18, TopicName: alerts-for-service-18}}
            Topic19: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 19, TopicName: alerts-for-service-19}}
            Topic20: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 20, TopicName: alerts-for-service-20}}
            Topic21: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 21, TopicName: alerts-for-service-21}}
            Topic22: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 22, TopicName: alerts-for-service-22}}
            Topic23: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 23, TopicName: alerts-for-service-23}}
            Topic24: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 24, TopicName: alerts-for-service-24}}
            Topic25: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 25, TopicName: alerts-for-service-25}}
            Topic26: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 26, TopicName: alerts-for-service-26}}
            Topic27: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 27, TopicName: alerts-for-service-27}}
            Topic28: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 28, TopicName: alerts-for-service-28}}
            Topic29: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 29, TopicName: alerts-for-service-29}}
            Topic30: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 30, TopicName: alerts-for-service-30}}
            Topic31: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 31, TopicName: alerts-for-service-31}}
            Topic32: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 32, TopicName: alerts-for-service-32}}
            Topic33: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 33, TopicName: alerts-for-service-33}}
            Topic34: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 34, TopicName: alerts-for-service-34}}
            Topic35: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 35, TopicName: alerts-for-service-35}}
            Topic36: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 36, TopicName: alerts-for-service-36}}
            Topic37: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 37, TopicName: alerts-for-service-37}}
            Topic38: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 38, TopicName: alerts-for-service-38}}
            Topic39: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 39, TopicName: alerts-for-service-39}}
            Topic40: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 40, TopicName: alerts-for-service-40}}
            Topic41: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 41, TopicName: alerts-for-service-41}}
            Topic42: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 42, TopicName: alerts-for-service-42}}
            Topic43: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 43, TopicName: alerts-for-service-43}}
            Topic44: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 44, TopicName: alerts-for-service-44}}
            Topic45: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 45, TopicName: alerts-for-service-45}}
            Topic46: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 46, TopicName: alerts-for-service-46}}
            Topic47: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 47, TopicName: alerts-for-service-47}}
            Topic48: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 48, TopicName: alerts-for-service-48}}
            Topic49: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 49, TopicName: alerts-for-service-49}}
            Topic50: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 50, TopicName: alerts-for-service-50}}
            Topic51: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 51, TopicName: alerts-for-service-51}}
            Topic52: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 52, TopicName: alerts-for-service-52}}
            Topic53: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 53, TopicName: alerts-for-service-53}}
            Topic54: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 54, TopicName: alerts-for-service-54}}
            Topic55: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 55, TopicName: alerts-for-service-55}}
            Topic56: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 56, TopicName: alerts-for-service-56}}
            Topic57: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 57, TopicName: alerts-for-service-57}}
            Topic58: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 58, TopicName: alerts-for-service-58}}
            Topic59: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 59, TopicName: alerts-for-service-59}}
            Topic60: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 60, TopicName: alerts-for-service-60}}
            Topic61: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 61, TopicName: alerts-for-service-61}}
            Topic62: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 62, TopicName: alerts-for-service-62}}
            Topic63: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 63, TopicName: alerts-for-service-63}}
            Topic64: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 64, TopicName: alerts-for-service-64}}
            Topic65: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 65, TopicName: alerts-for-service-65}}
            Topic66: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 66, TopicName: alerts-for-service-66}}
            Topic67: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 67, TopicName: alerts-for-service-67}}
            Topic68: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 68, TopicName: alerts-for-service-68}}
            Topic69: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 69, TopicName: alerts-for-service-69}}
            Topic70: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 70, TopicName: alerts-for-service-70}}
            Topic71: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 71, TopicName: alerts-for-service-71}}
            Topic72: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 72, TopicName: alerts-for-service-72}}
            Topic73: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 73, TopicName: alerts-for-service-73}}
            Topic74: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 74, TopicName: alerts-for-service-74}}
            Topic75: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 75, TopicName: alerts-for-service-75}}
            Topic76: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 76, TopicName: alerts-for-service-76}}
            Topic77: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 77, TopicName: alerts-for-service-77}}
            Topic78: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 78, TopicName: alerts-for-service-78}}
            Topic79: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 79, TopicName: alerts-for-service-79}}
            Topic80: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 80, TopicName: alerts-for-service-80}}
            Topic81: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 81, TopicName: alerts-for-service-81}}
            Topic82: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 82, TopicName: alerts-for-service-82}}
            Topic83: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 83, TopicName: alerts-for-service-83}}
            Topic84: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 84, TopicName: alerts-for-service-84}}
            Topic85: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 85, TopicName: alerts-for-service-85}}
            Topic86: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 86, TopicName: alerts-for-service-86}}
            Topic87: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 87, TopicName: alerts-for-service-87}}
            Topic88: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 88, TopicName: alerts-for-service-88}}
            Topic89: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 89, TopicName: alerts-for-service-89}}
            Topic90: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 90, TopicName: alerts-for-service-90}}
            Topic91: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 91, TopicName: alerts-for-service-91}}
            Topic92: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 92, TopicName: alerts-for-service-92}}
            Topic93: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 93, TopicName: alerts-for-service-93}}
            Topic94: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 94, TopicName: alerts-for-service-94}}
            Topic95: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 95, TopicName: alerts-for-service-95}}
            Topic96: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 96, TopicName: alerts-for-service-96}}
            Topic97: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 97, TopicName: alerts-for-service-97}}
            Topic98: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 98, TopicName: alerts-for-service-98}}
            Topic99: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 99, TopicName: alerts-for-service-99}}
            Topic100: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 100, TopicName: alerts-for-service-100}}
            Topic101: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 101, TopicName: alerts-for-service-101}}
            Topic102: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 102, TopicName: alerts-for-service-102}}
            Topic103: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 103, TopicName: alerts-for-service-103}}
            Topic104: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 104, TopicName: alerts-for-service-104}}
            Topic105: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 105, TopicName: alerts-for-service-105}}
            Topic106: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 106, TopicName: alerts-for-service-106}}
            Topic107: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 107, TopicName: alerts-for-service-107}}
            Topic108: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 108, TopicName: alerts-for-service-108}}
            Topic109: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 109, TopicName: alerts-for-service-109}}
            Topic110: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 110, TopicName: alerts-for-service-110}}
            Topic111: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 111, TopicName: alerts-for-service-111}}
            Topic112: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 112, TopicName: alerts-for-service-112}}
            Topic113: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 113, TopicName: alerts-for-service-113}}
            Topic114: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 114, TopicName: alerts-for-service-114}}
            Topic115: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 115, TopicName: alerts-for-service-115}}
            Topic116: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 116, TopicName: alerts-for-service-116}}
            Topic117: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 117, TopicName: alerts-for-service-117}}
            Topic118: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 118, TopicName: alerts-for-service-118}}
            Topic119: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 119, TopicName: alerts-for-service-119}}
            Topic120: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 120, TopicName: alerts-for-service-120}}
            Topic121: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 121, TopicName: alerts-for-service-121}}
            Topic122: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 122, TopicName: alerts-for-service-122}}
            Topic123: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 123, TopicName: alerts-for-service-123}}
            Topic124: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 124, TopicName: alerts-for-service-124}}
            Topic125: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 125, TopicName: alerts-for-service-125}}
            Topic126: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 126, TopicName: alerts-for-service-126}}
            Topic127: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 127, TopicName: alerts-for-service-127}}
            Topic128: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 128, TopicName: alerts-for-service-128}}
            Topic129: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 129, TopicName: alerts-for-service-129}}
            Topic130: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 130, TopicName: alerts-for-service-130}}
            Topic131: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 131, TopicName: alerts-for-service-131}}
            Topic132: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 132, TopicName: alerts-for-service-132}}
            Topic133: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 133, TopicName: alerts-for-service-133}}
            Topic134: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 134, TopicName: alerts-for-service-134}}
            Topic135: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 135, TopicName: alerts-for-service-135}}
            Topic136: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 136, TopicName: alerts-for-service-136}}
            Topic137: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 137, TopicName: alerts-for-service-137}}
            Topic138: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 138, TopicName: alerts-for-service-138}}
            Topic139: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 139, TopicName: alerts-for-service-139}}
            Topic140: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 140, TopicName: alerts-for-service-140}}
            Topic141: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 141, TopicName: alerts-for-service-141}}
            Topic142: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 142, TopicName: alerts-for-service-142}}
            Topic143: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 143, TopicName: alerts-for-service-143}}
            Topic144: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: Alerts for service 144, TopicName: alerts-for-service-144}}
  good:
    - inputs: {templateBody: "Resources: {Topic: {Type: 'AWS::SNS::Topic'}}"}
